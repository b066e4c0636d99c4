"""Coloured, anchored active shape models (CA-ASM)."""

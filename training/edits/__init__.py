"""Edited photos, renders and crops: what portraits lack."""

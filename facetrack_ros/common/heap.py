"""Sets glibc's allocator for a process that receives large images."""

from __future__ import annotations

import ctypes

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
#: Seconds between calls of `trim`.
TRIM_PERIOD = 3.0


def reuse() -> None:
    """Otherwise each copy of an image gets fresh pages, which takes longer than tracking does."""
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(_M_MMAP_THRESHOLD, 32 << 20)
    mallopt(_M_TRIM_THRESHOLD, 64 << 20)
    mallopt(_M_ARENA_MAX, 1)  # `trim` cannot shrink other threads' arenas


def trim() -> None:
    """Hands back what a burst of images has left free."""
    ctypes.CDLL(None).malloc_trim(0)

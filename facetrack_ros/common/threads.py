"""Keeps NumPy's products on the calling thread."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from threadpoolctl import LibController, ThreadpoolController


@cache
def _threaded() -> list[LibController]:
    libraries = ThreadpoolController().select(user_api="blas").lib_controllers
    return [each for each in libraries if each.num_threads > 1]


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """On matrices this small, more threads only spin, which can double the CPU time."""
    before = [(library, library.num_threads) for library in _threaded()]
    for library, _ in before:
        library.set_num_threads(1)
    try:
        yield
    finally:
        for library, count in before:
            library.set_num_threads(count)

"""Long jobs in pieces that are saved as they finish, so that an interrupted run goes on."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator
from tqdm import tqdm

from facetrack_ros.common.arrays import Array
from training import datasets

Row = dict[str, Any]
#: Turns some items into rows of equally shaped values.
Job = Callable[[Sequence[Any], Generator], Iterator[Row]]

_ITEMS = 500
_WORKERS = int(os.environ.get("FACETRACK_WORKERS", min(os.cpu_count() or 1, 4)))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A place to write, which becomes `path` only when the writing has finished."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"draft-{path.name}")
    yield draft
    draft.replace(path)


def _write(job: Job, task: tuple[Path, Sequence[Any]]) -> None:
    path, items = task
    cv2.setNumThreads(1)
    rows = list(job(items, np.random.default_rng(int(path.stem))))
    with replacing(path) as draft:
        np.savez(draft, **{key: [row[key] for row in rows] for key in (rows[0] if rows else ())})


def build(name: str, job: Job, items: Sequence[Any], each: int = _ITEMS) -> None:
    tasks = [
        (datasets.WORK / name / f"{start:07}.npz", items[start : start + each])
        for start in range(0, len(items), each)
    ]
    tasks = [task for task in tasks if not task[0].exists()]
    with ProcessPoolExecutor(_WORKERS, get_context("spawn")) as pool:
        list(tqdm(pool.map(partial(_write, job), tasks), name, len(tasks), mininterval=30))


def load(name: str, *keys: str) -> dict[str, Array]:
    """The rows as columns: those named, or else all."""
    columns: dict[str, list[Array]] = {}
    for path in sorted((datasets.WORK / name).glob("[0-9]*.npz")):
        with np.load(path) as shard:
            for key in shard:
                if key in keys or not keys:
                    columns.setdefault(key, []).append(shard[key])
    if not columns:
        raise SystemExit(f"{datasets.WORK / name} is empty: run `python -m training` first")
    return {key: np.concatenate(parts) for key, parts in columns.items()}

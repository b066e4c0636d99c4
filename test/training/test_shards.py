from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from training import datasets, shards


@pytest.fixture(autouse=True)
def work(tmp_path, monkeypatch):
    """Jobs run in threads here, because other processes cannot import a test's functions."""
    monkeypatch.setattr(datasets, "WORK", tmp_path)
    monkeypatch.setattr(shards, "ProcessPoolExecutor", lambda *_: ThreadPoolExecutor(1))


def test_an_interrupted_job_does_only_the_rest_and_gives_the_same_rows():
    seen, broken = [], {4}

    def job(items, rng):
        for item in items:
            if item in broken:
                raise OSError("the power failed")
            seen.append(item)
            yield {"square": item**2, "luck": rng.random()}

    with pytest.raises(OSError, match="power"):
        shards.build("resumed", job, range(6), each=3)
    broken.clear(), seen.clear()
    shards.build("resumed", job, range(6), each=3)
    assert seen == [3, 4, 5]
    shards.build("whole", job, range(6), each=3)
    np.testing.assert_equal(shards.load("resumed"), shards.load("whole"))
    assert shards.load("whole", "square")["square"].tolist() == [0, 1, 4, 9, 16, 25]

"""Whether the kernel throws datagrams away because a receive buffer of this process is full."""

from __future__ import annotations

import math
import os
import time
from contextlib import suppress
from pathlib import Path

#: Seconds between readings of the kernel's counters.
_PERIOD = 1.0
#: Seconds for which an overflow counts as going on.
_LASTS = 3.0
#: The columns of /proc/net/udp.
_INODE = 9
_DROPS = 12


def dropped_datagrams() -> int:
    """Over all of this process's UDP sockets."""
    own = set()
    for descriptor in Path("/proc/self/fd").iterdir():
        with suppress(FileNotFoundError):  # it has been closed since
            own.add(os.readlink(descriptor))
    rows = [line.split() for line in Path("/proc/net/udp").read_text().splitlines()[1:]]
    return sum(int(row[_DROPS]) for row in rows if f"socket:[{row[_INODE]}]" in own)


class Overflow:
    def __init__(self) -> None:
        self._dropped = 0
        self._read_at = self._grew_at = -math.inf

    def going_on(self) -> bool:
        """Ask regularly, since drops count as new when they are first read."""
        now = time.monotonic()
        if now - self._read_at >= _PERIOD:
            before, self._dropped, self._read_at = self._dropped, dropped_datagrams(), now
            if self._dropped > before:
                self._grew_at = now
        return now - self._grew_at < _LASTS


OVERFLOW = Overflow()

"""What the command says, and the signals that end it."""

from __future__ import annotations

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

#: The signals that end a run. Windows has no SIGHUP.
_ENDINGS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def interrupt() -> None:
    raise KeyboardInterrupt


@contextmanager
def on_ending(act: Callable[[], None]) -> Iterator[None]:
    """A kill or a closed terminal acts as Ctrl-C. What is ignored, as under nohup, stays so."""
    before = {number: signal.getsignal(number) for number in _ENDINGS}

    def handle(*_: object) -> None:
        for number in _ENDINGS:  # a second one would break off the cleaning up
            signal.signal(number, signal.SIG_IGN)
        act()

    for number, handler in before.items():
        if handler != signal.SIG_IGN:
            signal.signal(number, handle)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def say(message: str) -> None:
    with suppress(OSError):  # the terminal may have been closed
        print(f"facetrack: {message}", file=sys.stderr)

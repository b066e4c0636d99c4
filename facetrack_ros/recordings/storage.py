"""The messages of a rosbag2 bag, whole or cut off."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from facetrack_ros.errors import InputError
from facetrack_ros.recordings.losses import PASSED_OVER, Losses
from facetrack_ros.recordings.message_types import typestore
from facetrack_ros.recordings.recording import natural_order
from facetrack_ros.recordings.salvage import Damaged, Record, inflated, salvage

_SUFFIXES = (".mcap", ".db3", ".mcap.zstd", ".db3.zstd")


class Message(NamedTuple):
    topic: str
    number: int  #: among its topic's, from 0
    received: int  #: nanoseconds in the bag
    content: Any

    @property
    def place(self) -> str:
        return f"{self.topic} message {self.number}"


def storage_files(path: Path) -> list[Path]:
    """The files of a bag in the order of recording. Empty if `path` is not a bag."""
    entries = sorted(path.iterdir(), key=natural_order) if path.is_dir() else [path]
    files = [e for e in entries if e.name.endswith(_SUFFIXES) and not e.name.startswith(".")]
    # Playing a compressed bag leaves its files unpacked beside it.
    return [file for file in files if file.suffix != ".zstd" or file.with_suffix("") not in files]


class Storage:
    """A bag's folder, or one of its files. A fault that costs only some messages is noted.

    Each file is read by itself, since `rosbags` finds nothing where metadata.yaml differs from it.
    """

    def __init__(self, path: Path) -> None:
        self.files = storage_files(path)
        self.types: dict[str, str] = {}  #: by topic
        self.counts: Counter[str] = Counter()
        self.notes: list[str] = []
        self.losses = Losses()
        self._path, self._cleanup = path, ExitStack()
        self._times: list[int] = []
        self._parts = [self._opened(file) for file in self.files]
        self.seconds = (max(self._times) - min(self._times)) / 1e9 if self._times else 0.0
        if not self.types and self.notes:
            raise InputError(f"{path} is cut off or damaged, and no message can be read")
        if path.is_dir():
            self._check_metadata(path / "metadata.yaml")

    def messages(self, topics: Collection[str]) -> Iterator[Message]:
        """Those that can be read. Several of these may be read at once."""
        from rosbags.serde import SerdeError
        from zstandard import ZstdError

        seen: Counter[str] = Counter()
        for topic, kind, time, data in self._records(topics):
            message = Message(topic, seen[topic], time, None)
            seen[topic] += 1
            try:
                content = typestore().deserialize_cdr(inflated(data), kind)
            except (SerdeError, ZstdError):
                self.losses.add(PASSED_OVER, message.place, "it is cut off or damaged")
            else:
                yield message._replace(content=content)
        if any(seen[topic] < self.counts[topic] for topic in topics):
            self._note_damage(self._path)

    def _records(self, topics: Collection[str]) -> Iterator[Record]:
        for part in self._parts:
            try:
                yield from (record for record in part(topics) if record[0] in topics)
            except Exception:  # a broken file surfaces as any of a dozen types
                self._note_damage(self._path)

    def close(self) -> None:
        self._cleanup.close()

    def _note_damage(self, path: Path) -> None:
        note = f"{path} is cut off or damaged: the results cover what could be read"
        if not any("cut off or damaged" in each for each in self.notes):
            self.notes.append(note)

    def _opened(self, file: Path) -> Callable[[Collection[str]], Iterator[Record]]:
        from rosbags.rosbag2 import Reader

        file = self._unpacked(file) if file.suffix == ".zstd" else file
        try:
            if Path(f"{file}-wal").exists():  # `rosbags` would pass over what it holds
                raise Damaged
            with Reader(file) as reader:
                links = [each for each in reader.connections if each.msgcount]
                self._times += [reader.start_time, reader.end_time] if links else []
        except Exception:  # as above
            self._survey(file)
            return partial(salvage, file)
        for link in links:
            self.types[link.topic] = link.msgtype
            self.counts[link.topic] += link.msgcount
        return partial(_indexed, file)

    def _unpacked(self, file: Path) -> Path:
        from zstandard import ZstdDecompressor, ZstdError

        plain = Path(self._cleanup.enter_context(TemporaryDirectory()), file.stem)
        with file.open("rb") as packed, plain.open("wb") as unpacked, suppress(ZstdError):
            ZstdDecompressor().copy_stream(packed, unpacked)
        return plain

    def _survey(self, file: Path) -> None:
        times: list[int] = []
        try:
            for topic, kind, time, _ in salvage(file, ()):
                times[1:] = [time]
                self.types[topic] = kind
                self.counts[topic] += 1
        except Damaged:
            self._note_damage(file if file in self.files else self._path)
        self._times += times

    def _check_metadata(self, file: Path) -> None:
        if not file.exists():
            self.notes.append(f"{self._path} has no metadata.yaml: its recording may be cut off")
            return
        total = re.search(rb"^  message_count: (\d+)", file.read_bytes(), re.MULTILINE)
        if total and self.counts.total() < int(total[1]):
            self._note_damage(self._path)


def _indexed(file: Path, topics: Collection[str]) -> Iterator[Record]:
    from rosbags.rosbag2 import Reader

    with Reader(file) as reader:
        links = [each for each in reader.connections if each.topic in topics]
        for link, time, data in reader.messages(links) if links else ():  # none would mean all
            yield link.topic, link.msgtype, time, data

"""The serialised messages of a rosbag2 bag, whole or cut off."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from facetrack_ros.errors import InputError
from facetrack_ros.recordings.recording import natural_order
from facetrack_ros.recordings.salvage import Damaged, Record, salvage

_SUFFIXES = (".mcap", ".db3", ".mcap.zstd", ".db3.zstd")


def storage_files(path: Path) -> list[Path]:
    """The files of a bag in the order of recording. Empty if `path` is not a bag."""
    entries = sorted(path.iterdir(), key=natural_order) if path.is_dir() else [path]
    return [e for e in entries if e.name.endswith(_SUFFIXES) and not e.name.startswith(".")]


class Storage:
    """A bag's folder, or one of its files. A fault that costs only some messages is noted."""

    def __init__(self, path: Path) -> None:
        from rosbags.rosbag2 import Reader

        self.files = storage_files(path)
        self.types: dict[str, str] = {}  #: by topic
        self.counts: Counter[str] = Counter()
        self.seconds = 0.0
        self.notes: list[str] = []
        self._path = path
        self._reader: Any = None
        try:
            reader = Reader(path)
            reader.open()
        except Exception as error:  # a broken file surfaces as any of a dozen types
            self._survey(error)
            return
        self._reader, self.seconds = reader, reader.duration / 1e9
        for connection in reader.connections:
            if connection.msgcount:
                self.types[connection.topic] = connection.msgtype
                self.counts[connection.topic] += connection.msgcount

    def records(self, topics: Collection[str]) -> Iterator[Record]:
        if self._reader is None:
            yield from (record for record in self._salvaged(topics) if record[0] in topics)
            return
        connections = [each for each in self._reader.connections if each.topic in topics]
        if not connections:  # the reader takes that for all of them
            return
        try:
            for connection, time, data in self._reader.messages(connections):
                yield connection.topic, connection.msgtype, time, data
        except Exception:  # as above
            self.note_damage(self._path)

    def close(self) -> None:
        if self._reader is not None:
            self._reader.close()

    def note_damage(self, path: Path) -> None:
        note = f"{path} is cut off or damaged: the results cover what could be read"
        if note not in self.notes:
            self.notes.append(note)

    def _survey(self, refusal: Exception) -> None:
        first = last = 0
        for topic, kind, last, _ in self._salvaged(()):
            first = first or last
            self.types[topic] = kind
            self.counts[topic] += 1
        self.seconds = (last - first) / 1e9
        if not self.types:
            raise InputError(f"{self._path} is cut off or damaged, and no message can be read")
        if self._path.is_dir() and not (self._path / "metadata.yaml").exists():
            self.notes.append(f"{self._path} has no metadata.yaml: its recording may be cut off")
        elif not self.notes:
            cause = " ".join(str(refusal).split())
            self.notes.append(f"{self._path} was read without its index: {cause}")

    def _salvaged(self, wanted: Collection[str]) -> Iterator[Record]:
        for path in self.files:
            if path.suffix == ".zstd":
                raise InputError(
                    f"{path} is compressed, and is not part of a whole bag: unpack it with zstd -d"
                )
            try:
                yield from salvage(path, wanted)
            except Damaged:
                self.note_damage(path)

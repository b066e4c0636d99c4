"""Reads storage files from their start for as long as they last.

`rosbags` needs the index and the metadata that a recorder writes last, and a robot that loses
power leaves neither. Each reader yields (topic, type, nanoseconds, data) in the order of
recording, and raises `Damaged` where the file breaks off.
"""

from __future__ import annotations

import io
import sqlite3
import struct
from collections.abc import Container, Iterator
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

Record = tuple[str, str, int, bytes]

_MAGIC = b"\x89MCAP0\r\n"
_SCHEMA, _CHANNEL, _MESSAGE, _CHUNK, _DATA_END = 0x03, 0x04, 0x05, 0x06, 0x0F
_ZSTD = b"\x28\xb5\x2f\xfd"


class Damaged(Exception):
    """The rest of a storage file cannot be read."""


def salvage(path: Path, wanted: Container[str]) -> Iterator[Record]:
    """Every message, with empty data unless its topic is `wanted`."""
    read = _mcap if path.suffix == ".mcap" else _sqlite
    for topic, kind, time, data in read(path, wanted):
        yield topic, kind, time, _inflate("zstd", data) if data.startswith(_ZSTD) else data


def _sqlite(path: Path, wanted: Container[str]) -> Iterator[Record]:
    # What a killed recorder wrote last is in the write-ahead log, which `immutable` would ignore.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as database:
            database.execute("PRAGMA writable_schema=ON")  # accepts a file shorter than declared
            topics = {
                row[0]: row[1:] for row in database.execute("SELECT id,name,type FROM topics")
            }
            for row, topic, time in database.execute("SELECT id,topic_id,timestamp FROM messages"):
                name, kind = topics[topic]
                query = "SELECT data FROM messages WHERE id=?"
                data = database.execute(query, (row,)).fetchone()[0] if name in wanted else b""
                yield name, kind, time, data
    except (sqlite3.DatabaseError, KeyError) as error:
        raise Damaged from error


def _mcap(path: Path, wanted: Container[str]) -> Iterator[Record]:
    schemas: dict[int, str] = {}
    channels: dict[int, tuple[str, str]] = {}
    with path.open("rb") as file:
        if file.read(len(_MAGIC)) != _MAGIC:
            raise Damaged
        try:
            for code, length, stream in _records(file, path.stat().st_size):
                if code == _DATA_END:
                    return
                if code == _SCHEMA:
                    (key,) = _unpack("<H", stream)
                    schemas[key] = _text(stream)
                elif code == _CHANNEL:
                    key, schema = _unpack("<HH", stream)
                    channels[key] = _text(stream), schemas.get(schema, "")
                elif code == _MESSAGE:
                    key, _, time, _ = _unpack("<HIQQ", stream)
                    topic, kind = channels[key]
                    yield topic, kind, time, stream.read(length - 22) if topic in wanted else b""
        except (struct.error, KeyError, UnicodeError) as error:
            raise Damaged from error
    raise Damaged


def _records(stream: BinaryIO, size: int) -> Iterator[tuple[int, int, BinaryIO]]:
    """The code and length of each whole MCAP record, and a stream at its content."""
    while stream.tell() < size:
        code, length = _unpack("<BQ", stream)
        end = stream.tell() + length
        if code == _CHUNK:
            _unpack("<QQQI", stream)
            compression, (stored,) = _text(stream), _unpack("<Q", stream)
            if not compression:
                continue  # its records follow in plain, and count even if its end is missing
        if code == 0 or end > size or _zero_follows(stream, end):
            raise Damaged
        if code == _CHUNK:
            inner = _inflate(compression, stream.read(min(stored, length)))
            yield from _records(io.BytesIO(inner), len(inner))
        else:
            yield code, length, stream
        stream.seek(end)


def _zero_follows(stream: BinaryIO, end: int) -> bool:
    """A loss of power can leave a file's end as zeros, from somewhere inside the record before."""
    here = stream.tell()
    stream.seek(end)
    code = stream.read(1)
    stream.seek(here)
    return code == b"\0"


def _unpack(layout: str, stream: BinaryIO) -> tuple[int, ...]:
    return struct.unpack(layout, stream.read(struct.calcsize(layout)))


def _text(stream: BinaryIO) -> str:
    (length,) = _unpack("<I", stream)
    return stream.read(min(length, 4096)).decode()


def _inflate(compression: str, data: bytes) -> bytes:
    from rosbags.rosbag2.storage_mcap import DECOMPRESSORS

    try:
        return DECOMPRESSORS[compression](data, 0)
    except Exception as error:  # each compression library has its own
        raise Damaged from error

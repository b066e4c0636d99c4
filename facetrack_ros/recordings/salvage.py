"""Reads storage files from their start for as long as they last.

`rosbags` needs the index and the metadata that a recorder writes last, and a robot that loses
power leaves neither. `mcap` and `sqlite3` read what is there. Each reader yields (topic, type,
nanoseconds, data) in the order of recording, and raises `Damaged` where the file breaks off.
"""

from __future__ import annotations

import os
import sqlite3
import struct
from collections.abc import Container, Iterator
from contextlib import closing
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any, BinaryIO

Record = tuple[str, str, int, bytes]

_MAGIC_LENGTH, _BLOCK = 8, 1 << 20
#: A chunk's code, and its fields up to its records, if its compression has an empty name.
_CHUNK, _CHUNK_HEAD = 0x06, struct.Struct("<BQQQQIIQ")
_ZSTD = b"\x28\xb5\x2f\xfd"


class Damaged(Exception):
    """The rest of a storage file cannot be read."""


def salvage(path: Path, wanted: Container[str]) -> Iterator[Record]:
    """Every message, with empty data unless its topic is `wanted`."""
    read = _mcap if path.suffix == ".mcap" else _sqlite
    return read(path, wanted)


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
    from mcap import records

    schemas: dict[int, str] = {}
    channels: dict[int, tuple[str, str]] = {}
    try:
        with (
            path.open("rb") as file,
            mmap(file.fileno(), _written(file), access=ACCESS_READ) as data,
        ):
            for record in _records(data):
                if isinstance(record, records.DataEnd):
                    return
                if isinstance(record, records.Schema):
                    schemas[record.id] = record.name
                elif isinstance(record, records.Channel):
                    channels[record.id] = record.topic, schemas.get(record.schema_id, "")
                elif isinstance(record, records.Message):
                    topic, kind = channels[record.channel_id]
                    yield topic, kind, record.log_time, record.data if topic in wanted else b""
    except Exception as error:  # the reader and each compression library have their own
        raise Damaged from error
    raise Damaged


def _written(file: BinaryIO) -> int:
    """The file's length without the zeros that a loss of power can leave at its end."""
    for start in reversed(range(0, file.seek(0, os.SEEK_END), _BLOCK)):
        file.seek(start)
        if block := file.read(_BLOCK).rstrip(b"\0"):
            return start + len(block)
    return 0


def _records(data: Any) -> Iterator[Any]:
    """The library wants a chunk whole, but an uncompressed one counts without its end."""
    from mcap.records import Chunk
    from mcap.stream_reader import StreamReader, breakup_chunk

    reached = _MAGIC_LENGTH
    try:
        for record in StreamReader(data, emit_chunks=True, record_size_limit=len(data)).records:
            reached = data.tell()
            yield from breakup_chunk(record) if isinstance(record, Chunk) else [record]
    except Exception:
        code, *_, compression, _ = _CHUNK_HEAD.unpack_from(data, reached)
        if code != _CHUNK or compression:
            raise
        data.seek(reached + _CHUNK_HEAD.size)
        yield from StreamReader(data, skip_magic=True, record_size_limit=len(data)).records


def inflated(data: bytes) -> bytes:
    """A message as it was before `--compression-mode message`."""
    if not data.startswith(_ZSTD):
        return data
    from zstandard import ZstdDecompressor

    return ZstdDecompressor().decompressobj().decompress(data)

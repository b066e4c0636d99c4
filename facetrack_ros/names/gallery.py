"""The gallery's folder, which has one folder of photos for each name."""

from __future__ import annotations

import os
import re
import shutil
import unicodedata
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote

from facetrack_ros.errors import InputError
from facetrack_ros.images.files import IMAGE_SUFFIXES

#: How the hidden folder starts in which new files are made whole.
_DRAFT = ".facetrack-"
#: What would lead out of the folder or hide it, and what some file systems refuse.
_ESCAPED = re.compile(r'^\.|\.$|[\x00-\x1f/\\<>:"|?*]|%(?=[0-9a-fA-F]{2})')
#: Bytes in a folder's name.
_LONGEST = 255


def checked_name(name: object) -> str:
    """The same text is one name, however its accents are composed."""
    if not isinstance(name, str) or not name.strip():
        raise InputError(f"a name must be some text, not {name!r}")
    name = unicodedata.normalize("NFC", name.strip().encode(errors="replace").decode())
    if len(_escaped(name).encode()) > _LONGEST:
        raise InputError(f"the name {name[:20]}... is too long for a folder: {_LONGEST} bytes")
    return name


def _escaped(name: str) -> str:
    return _ESCAPED.sub(lambda found: f"%{ord(found[0]):02X}", name)


def _name_of(folder: Path) -> str:
    text = unquote(os.fsencode(folder.name).decode(errors="replace"))
    return unicodedata.normalize("NFC", text.strip())


def _shown(folder: Path) -> list[Path]:
    return sorted(each for each in folder.iterdir() if not each.name.startswith((".", "__MACOSX")))


class Gallery:
    def __init__(self, folder: str) -> None:
        self.path = Path(folder).expanduser().resolve()
        if not (self.path.is_dir() or (self.path.parent.is_dir() and not self.path.exists())):
            raise InputError(f"the gallery {self.path} is not a folder, and cannot become one")

    @property
    def version(self) -> int:
        """It changes with each `add` and `remove`, also with those of other programs."""
        return self.path.stat().st_mtime_ns if self.path.exists() else 0

    def entries(self) -> list[Path]:
        with self._told("read"):
            return _shown(self.path) if self.path.exists() else []

    def folders(self, name: str) -> list[Path]:
        return [each for each in self.entries() if _name_of(each) == name and each.is_dir()]

    def photos(self, folders: list[Path]) -> dict[Path, str]:
        """Each with its name."""
        with self._told("read"):
            files = {each: _name_of(folder) for folder in folders for each in _shown(folder)}
        return {each: name for each, name in files.items() if each.suffix.lower() in IMAGE_SUFFIXES}

    def add(self, name: str, files: Mapping[str, bytes]) -> None:
        """No file appears before all are whole on the disk."""
        draft = self.path / f"{_DRAFT}{uuid.uuid4().hex}"
        with self._told("write to"):
            try:
                draft.mkdir(parents=True)
                for file, data in files.items():
                    with (draft / file).open("wb") as stream:
                        stream.write(data)
                        stream.flush()
                        os.fsync(stream.fileno())
                home = next(iter(self.folders(name)), self.path / _escaped(name))
                if not home.exists():
                    draft.rename(home)
                elif _name_of(home.parent / self._as_listed(home)) != name:
                    raise InputError(f"this file system cannot tell {name} from a name that it has")
                else:
                    for file in files:
                        shutil.move(draft / file, home / file)
            finally:
                shutil.rmtree(draft, ignore_errors=True)

    def remove(self, name: str) -> bool:
        """Whether there was such a name. What enrolments that were cut off have left goes too."""
        folders = self.folders(name)
        with self._told("delete from"):
            for folder in [*folders, *self.path.glob(f"{_DRAFT}*")]:
                folder.unlink() if folder.is_symlink() else shutil.rmtree(folder)
        return bool(folders)

    def _as_listed(self, folder: Path) -> str:
        return next(each.name for each in self.entries() if each.exists() and each.samefile(folder))

    @contextmanager
    def _told(self, doing: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(f"cannot {doing} the gallery {self.path}: {error.strerror}") from None

"""What the user has been told, so that each kind of fault is named once."""

from __future__ import annotations

import re


def kind_of(fault: str) -> str:
    """Faults that differ only in their figures are of one kind."""
    return re.sub(r"(?<![\w/])-?[\d.]+\b", "", fault)


def printable(text: str) -> str:
    """A file's name may hold bytes that are no UTF-8, which a message cannot."""
    return text.encode(errors="replace").decode()

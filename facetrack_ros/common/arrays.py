"""The array type of all annotations. Each use states its own shape and unit."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]

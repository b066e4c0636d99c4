"""A window for one picture after another. OpenCV's headless build has none."""

from __future__ import annotations

import cv2

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError


class Display:
    def __init__(self, title: str) -> None:
        try:
            import tkinter
        except ImportError:
            raise InputError("--show needs Python's tkinter, which is python3-tk in apt") from None
        try:
            self._root = tkinter.Tk()
        except tkinter.TclError as error:
            raise InputError(f"--show needs a screen: {error}") from None
        self.is_closed = False  #: by its button, q or Escape
        self._root.title(title)
        self._root.protocol("WM_DELETE_WINDOW", self._close)
        for key in ("q", "<Escape>"):
            self._root.bind(key, self._close)
        self._picture = tkinter.PhotoImage()
        tkinter.Label(image=self._picture, borderwidth=0).pack()

    def _close(self, *_: object) -> None:
        self.is_closed = True

    def show(self, image: Array) -> None:
        screen = self._root.winfo_screenheight(), self._root.winfo_screenwidth()
        zoom = min(
            1.0, *(0.85 * room / side for room, side in zip(screen, image.shape, strict=False))
        )
        fitting = cv2.resize(image, None, None, zoom, zoom, cv2.INTER_AREA)
        self._picture.configure(data=cv2.imencode(".ppm", fitting)[1].tobytes())
        self._root.update()

"""The simulated camera: a rectified pair of pinholes with a noisy sensor."""

from __future__ import annotations

from collections.abc import Iterable

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.simulation import props
from facetrack_ros.simulation.people import Occluder, Person, PosedHead, Truth
from facetrack_ros.simulation.raster import Canvas
from facetrack_ros.simulation.render import draw_head

WALL_DISTANCE = 4.0
#: Each image takes its noise from a random place in one long series, which has this many to spare.
_NOISE_PLACES = 1 << 20


class SimulatedCamera:
    """Renders people in front of a wall. A `baseline` of 0 metres gives a single camera.

    `noise` is the sensor's standard deviation in grey levels, and depends only on `seed` and the
    stamp. `gain` scales the light, and `cast` its blue, green and red. With `depth`, each frame
    also carries an exact depth image.
    """

    def __init__(
        self,
        width: int = 640,
        height: int = 480,
        focal: float = 600.0,
        baseline: float = 0.06,
        *,
        noise: float = 2.0,
        seed: int = 0,
        grey: bool = False,
        gain: float = 1.0,
        cast: tuple[float, float, float] = (1.0, 1.0, 1.0),
        depth: bool = False,
    ) -> None:
        left = Camera.ideal(width, height, focal)
        right = Camera.ideal(width, height, focal, baseline) if baseline else None
        self.rig = Rig(left, right, rectified=True)
        self.gain, self.cast = gain, cast
        self._seed, self._grey, self._depth = seed, grey, depth
        self._walls = []
        for x in (0.0, baseline) if baseline else (0.0,):
            wall = Canvas(np.full((height, width, 3), 128, np.uint8), None, left.k, np.r_[x, 0, 0])
            props.wall().draw(wall, np.array([0, 0, WALL_DISTANCE]))
            self._walls.append(wall)
        count = width * height * 3 + _NOISE_PLACES
        series = np.random.default_rng(seed).standard_normal(count, np.float32)
        self._noise = np.round(noise * series).astype(np.int16)

    def render(
        self, stamp: float, people: Iterable[Person | Occluder]
    ) -> tuple[Frame, tuple[Truth, ...]]:
        """The frame, and the truth about each `Person` in the order given."""
        things = [PosedHead(each) if isinstance(each, Person) else each for each in people]
        far_first = sorted(things, key=lambda thing: -thing.position[2])
        random = np.random.default_rng([self._seed, round(stamp * 1e6) % 2**63])
        shape = self._walls[0].image.shape[:2]
        depth = np.full(shape, WALL_DISTANCE, np.float32) if self._depth else None
        images = []
        for wall, wanted in zip(self._walls, (depth, None), strict=False):
            canvas = Canvas(wall.image.copy(), wanted, wall.k, wall.origin)
            for thing in far_first:
                _draw(canvas, thing)
            images.append(self._expose(canvas.image, int(random.integers(_NOISE_PLACES))))
        frame = Frame(stamp, images[0], images[1] if self.rig.right else None, depth, self.rig)
        return frame, tuple(each.truth(self.rig) for each in things if isinstance(each, PosedHead))

    def _expose(self, image: Array, noise_place: int) -> Array:
        gains = self.gain * np.array(self.cast)
        if (gains != 1).any():
            image = cv2.transform(image, np.diag(gains))
        if self._grey:
            image = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
        noise = self._noise[noise_place : noise_place + image.size].reshape(image.shape)
        return cv2.add(image, noise, dtype=cv2.CV_8U)


def _draw(canvas: Canvas, thing: PosedHead | Occluder) -> None:
    if isinstance(thing, PosedHead):
        thing.head.body.draw(canvas, thing.neck, thing.person.size)
        draw_head(canvas, thing)
    else:
        getattr(props, thing.kind)().draw(canvas, np.array(thing.position, float), thing.size)

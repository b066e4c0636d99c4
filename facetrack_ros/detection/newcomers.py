"""New faces for the `default` preset: when to search, and how clear a face must be."""

from __future__ import annotations

import cmath
import math

from facetrack_ros.detection.stillness import Stillness
from facetrack_ros.detection.sweep import PARTS, Sweep
from facetrack_ros.detection.verifier import CLEAR, Verifier, is_a_neck, is_part_of
from facetrack_ros.faces import FaceRegion
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.similarity import Similarity
from facetrack_ros.networks.anchors import AnchorFinder, Anchors
from facetrack_ros.networks.detector import Proposal
from facetrack_ros.timing.schedule import BRISK, RARER, Schedule

#: A stream gives both faces and clutter many chances, so it asks for more evidence than a still:
#: in its first frame,
_CLEAR_AT_FIRST = 4.5
#: later,
CLEAR_LATER = 6.0
#: and of a face at an unusual lean.
_CLEAR_LEANING = 7.0
#: Radians by which a face may be rolled against its lean.
_USUAL_ROLL = math.radians(65)
#: How many proposals may fail in a still or a first frame. Later, one may in each part of a sweep.
_TRIES_AT_FIRST = 24
#: The score of the place where a face was lost, as if the detector had proposed it.
_WHERE_LOST = 0.9


class Newcomers:
    def __init__(self, finder: AnchorFinder, folder: str = "", *, stills: bool = False) -> None:
        self._clear_at_first = CLEAR if stills else _CLEAR_AT_FIRST
        self._sweep, self._verifier = Sweep(folder), Verifier(finder)
        self.reset()

    def reset(self) -> None:
        self._sweep.reset()
        self._verifier.reset()
        self._schedule, self._stillness = Schedule(), Stillness()
        self._leans = {0}  # the usual ones: upright, and those of the faces last seen
        self._thorough = True  # whether no upright face shows which way is up
        self._put_off: list[Frame] = []  # for each part of a sweep that is due
        self._swept: list[list[Proposal]] = []  # of each part that awaits its verifying
        self._turn = 0  # of the missing faces
        self._stamp = self._region_stamp = -math.inf

    @property
    def rejection(self) -> str:
        """Of the last call, if it turned a proposal down."""
        return self._verifier.rejection

    def find(
        self,
        frame: Frame,
        regions: tuple[FaceRegion, ...],
        known: list[Anchors],
        missing: list[Similarity],
        *,
        period: float,
        most: int,
    ) -> list[Anchors]:
        """Faces besides the `known` ones, in new regions and a sweep every `period` seconds.

        A sweep also tries the pose of one of the `missing` faces.
        At least `most` are tried in a first frame.
        """
        step, self._stamp, self._verifier.rejection = frame.stamp - self._stamp, frame.stamp, ""
        if known:
            rolled = [face.pose for face in known if not _leans_so(face.pose, 0)]
            self._leans, self._thorough = {0, *map(_lean, rolled)}, len(rolled) == len(known)
        self._thorough |= not known
        proposals = self._in_new_regions(frame, regions, known)
        if step == math.inf:
            faces, needed = self._in_first_frame(frame, proposals, most), self._clear_at_first
        else:
            self._plan(frame, step, period * (RARER if self._is_calm(frame, known, missing) else 1))
            faces, needed = (
                self._in_later_frame(frame, proposals, known, missing, most),
                CLEAR_LATER,
            )
        faces = [f for f in faces if f.evidence > (needed if self._is_usual(f) else _CLEAR_LEANING)]
        return [face for face in faces if not is_a_neck(face, known + faces)]

    def catch_up(self) -> None:
        """Does the parts of a sweep that are due. Their faces are verified in the next frame."""
        while self._put_off:
            frame = self._put_off.pop()
            self._swept.append(self._sweep.next_part(frame, self._leans, thorough=self._thorough))

    def _is_calm(self, frame: Frame, known: list[Anchors], missing: list[Similarity]) -> bool:
        if known or missing:
            self._stillness.forget()
            return not missing
        return self._stillness.read(frame.left, frame.stamp)

    def _plan(self, frame: Frame, step: float, period: float) -> None:
        """One part is put off until the result is out, unless the next frame is far away."""
        self.catch_up()
        parts = int(min(self._schedule.due("sweep", frame.stamp, period / PARTS), PARTS))
        self._put_off = [frame] * parts
        if parts > 1 or step > BRISK:
            self.catch_up()

    def _in_new_regions(
        self, frame: Frame, regions: tuple[FaceRegion, ...], known: list[Anchors]
    ) -> list[Proposal]:
        if not regions or regions[0].stamp <= self._region_stamp:
            return []
        self._region_stamp = regions[0].stamp
        free = (each for each in regions if not any(_is_in(each, face.pose) for face in known))
        return [
            each for region in free for each in self._sweep.in_region(frame, region, self._leans)
        ]

    def _in_first_frame(self, frame: Frame, proposals: list[Proposal], most: int) -> list[Anchors]:
        self._schedule.done("sweep", frame.stamp)
        proposals = self._sweep.whole(frame) + proposals
        faces = self._verifier.faces(frame, proposals, [], _TRIES_AT_FIRST + most, most)
        if any(face.evidence > _CLEAR_LEANING for face in faces):
            return faces
        # A face that is upside down can pass, weakly, for one that is not.
        others = self._sweep.leaning(frame)
        leaning = self._verifier.faces(frame, others, [], _TRIES_AT_FIRST // 3, most)
        leaning = [face for face in leaning if face.evidence > _CLEAR_LEANING]
        return leaning + [face for face in faces if not is_part_of(face.pose, leaning)]

    def _in_later_frame(
        self,
        frame: Frame,
        proposals: list[Proposal],
        known: list[Anchors],
        missing: list[Similarity],
        most: int,
    ) -> list[Anchors]:
        parts, self._swept = self._swept, []
        proposals = [each for part in parts for each in part] + proposals
        if parts and missing:
            self._turn += 1
            proposals.append(Proposal(_WHERE_LOST, missing[self._turn % len(missing)]))
        return self._verifier.faces(frame, proposals, known, max(len(parts), 1), most)

    def _is_usual(self, face: Anchors) -> bool:
        return any(_leans_so(face.pose, lean) for lean in self._leans)


def _lean(pose: Similarity) -> int:
    return round(cmath.phase(pose.axis) / (math.pi / 2)) % 4


def _leans_so(pose: Similarity, lean: int) -> bool:
    return abs(cmath.phase(pose.axis / 1j**lean)) < _USUAL_ROLL


def _is_in(region: FaceRegion, pose: Similarity) -> bool:
    x, y, width, height = region.box.tolist()
    return abs(complex(x + width / 2, y + height / 2) - pose.origin) < width / 3 < 1.5 * pose.size

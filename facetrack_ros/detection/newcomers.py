"""New faces for the `default` preset: when to search, and which proposals to believe."""

from __future__ import annotations

import cmath
import math

from facetrack_ros.detection.search import PARTS, Search
from facetrack_ros.faces import FaceRegion
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.windows import Pyramid
from facetrack_ros.networks.anchors import AnchorFinder, Anchors
from facetrack_ros.networks.detector import CENTRE, Proposal

#: The evidence that a face needs in a still. A stream gives both faces and clutter many chances,
#: so it asks for more: in its first frame, and later.
CLEAR, _CLEAR_AT_FIRST, _CLEAR_LATER = 3.0, 4.5, 6.0
#: The evidence for a face that is rolled by more than these radians against the last ones.
_CLEAR_LEANING, _USUAL_ROLL = 7.0, math.radians(65)
#: The least face size in pixels. Such a face is about 16 px wide.
SMALLEST = 7.0
#: How many proposals may fail in a still or a first frame. Later, one may in each part of a sweep.
_TRIES_AT_FIRST = 24
#: Seconds by which a frame may come early and still take its part of a sweep.
_JITTER = 0.005
#: Seconds between frames, up to which a proposal can wait for the next one.
_BRISK = 0.055
#: Seconds for which a rejection counts against proposals in the same place.
_DOUBT = 3.0
#: The score of the place where a face was lost, as if the detector had proposed it.
_WHERE_LOST = 0.9
_SNOUT = [lm.NOSE_TIP, lm.CHIN_TIP, *lm.MOUTH]
_CHIN = slice(lm.CHIN_TIP - 3, lm.CHIN_TIP + 4)


def same_face(one: Anchors | Proposal, other: Anchors | Proposal) -> bool:
    return abs(one.t - other.t) < 0.7 * abs(other.a) and 0.6 < abs(one.a / other.a) < 1.6


def _is_part_of(one: Anchors | Proposal, faces: list[Anchors]) -> bool:
    middle = one.t + CENTRE * one.a
    return any(
        same_face(one, face)
        or abs(middle - face.t - CENTRE * face.a) < 0.9 * max(abs(one.a), abs(face.a))
        # In profile the lips and chin lie far from the middle, and can pass for a small face.
        or (
            abs(one.a) < 0.6 * abs(face.a)
            and abs(middle - face.points[_SNOUT]).min() < 0.4 * abs(face.a)
        )
        for face in faces
    )


def _is_a_neck(one: Anchors, faces: list[Anchors]) -> bool:
    """With its eyes on a clearer face's jaw, its forehead would hide that face's mouth."""
    return any(
        face.evidence > one.evidence
        and abs(one.t - face.points[_CHIN]).min() < 0.6 * min(abs(one.a), abs(face.a))
        and face.visible[lm.MOUTH].min() > 0.5
        for face in faces
    )


def _credit(proposal: Proposal, face: Anchors) -> float:
    """Evidence besides the anchors': the detector's, and that clutter makes many small faces."""
    return 2 * proposal.score - 1 + min(math.log2(max(abs(face.a), SMALLEST) / (2 * SMALLEST)), 1)


def _is_in(region: FaceRegion, face: Anchors) -> bool:
    x, y, width, height = region.box.tolist()
    return abs(complex(x + width / 2, y + height / 2) - face.t) < width / 3 < 1.5 * abs(face.a)


class Newcomers:
    def __init__(self, anchors: AnchorFinder, folder: str = "", *, stills: bool = False) -> None:
        self._anchors = anchors
        self._clear_at_first = CLEAR if stills else _CLEAR_AT_FIRST
        self._search = Search(folder)
        self.rejection = ""  #: of the last call, if it turned a proposal down
        self.reset()

    def reset(self) -> None:
        self._rejected: list[tuple[float, Proposal]] = []
        self._search.reset()
        self._put_off: list[Frame] = []  # for each part of a sweep that is due
        self._alone = True  # whether no face shows which way is up
        self._ahead: list[Proposal] = []
        self._turn = self._tries = 0
        self._stamp = self._swept = self._region_stamp = -math.inf  #: stamps

    def find(
        self,
        frame: Frame,
        regions: tuple[FaceRegion, ...],
        known: list[Anchors],
        missing: list[Anchors],
        *,
        period: float,
        most: int,
    ) -> list[Anchors]:
        """Faces besides the `known` ones, in new regions and a sweep every `period` seconds.

        A sweep also tries the place of one of the `missing` faces.
        At least `most` are tried in a first frame.
        """
        self.rejection = ""
        first, step, self._stamp = self._swept == -math.inf, frame.stamp - self._stamp, frame.stamp
        self.catch_up()
        proposals: list[Proposal] = []
        tries = _TRIES_AT_FIRST + most if first else 0
        if first:
            self._swept, proposals = frame.stamp, self._search.whole(frame)
        elif due := self._due(frame.stamp, step, period):
            self._put_off, self._alone = [frame] * due, not known
            if due > 1 or step > _BRISK:
                self.catch_up()
        if self._tries:
            proposals, tries, self._ahead, self._tries = self._ahead, self._tries, [], 0
        if tries and missing:
            self._turn += 1
            last = missing[self._turn % len(missing)]
            proposals.append(Proposal(_WHERE_LOST, last.a, last.t))
        if regions and regions[0].stamp > self._region_stamp:
            self._region_stamp = regions[0].stamp
            for region in regions:
                if not any(_is_in(region, face) for face in known):
                    proposals += self._search.in_region(frame, region)
                    tries = max(tries, 1)
        faces = self._verified(proposals, known, tries, most, frame)
        if first and not any(face.evidence > _CLEAR_LEANING for face in faces):
            # A face that is upside down can pass, weakly, for one that is not.
            others = self._search.at_other_leans(frame)
            leaning = self._verified(others, known, _TRIES_AT_FIRST // 3, most, frame)
            leaning = [face for face in leaning if face.evidence > _CLEAR_LEANING]
            faces = leaning + [face for face in faces if not _is_part_of(face, leaning)]
        faces = [face for face in faces if face.evidence > self._needed(face, first=first)]
        faces = [face for face in faces if not _is_a_neck(face, known + faces)]
        if faces and not any(map(self._leans_as_usual, known + faces)):
            self._search.lean = round(cmath.phase(faces[0].a) / (math.pi / 2)) % 4
        return faces

    def catch_up(self) -> None:
        """Does the part of a sweep that is due. Its faces are verified in the next frame."""
        for frame in self._put_off:
            self._ahead += self._search.next_part(frame, thorough=self._alone)
        self._put_off, self._tries = [], self._tries + len(self._put_off)

    def _due(self, stamp: float, step: float, period: float) -> int:
        """How many parts of a sweep have fallen due. A shortened `period` counts from now on."""
        self._swept = max(self._swept, stamp - step - period / PARTS)
        due = int(min((stamp - self._swept + _JITTER) * PARTS / (period + 1e-9), PARTS))
        self._swept = min(self._swept + due * period / PARTS, stamp) if due < PARTS else stamp
        return due

    def _leans_as_usual(self, face: Anchors) -> bool:
        return abs(cmath.phase(face.a / 1j**self._search.lean)) < _USUAL_ROLL

    def _needed(self, face: Anchors, *, first: bool) -> float:
        if not self._leans_as_usual(face):
            return _CLEAR_LEANING
        return self._clear_at_first if first else _CLEAR_LATER

    def _right_way_up(self, pyramid: Pyramid, face: Anchors) -> Anchors:
        """A forehead under a pair of eyes can pass for a mask."""
        if face.evidence > 0 and face.visible[lm.MOUTH].mean() < 0.5:
            other = self._anchors.settled(pyramid, -face.a, face.t)
            if other.evidence > face.evidence - 1 and other.visible[lm.MOUTH].mean() > 0.5:
                return self._anchors.verified(pyramid, other)
        return face

    def _verified(
        self,
        proposals: list[Proposal],
        known: list[Anchors],
        tries: int,
        most: int,
        frame: Frame,
    ) -> list[Anchors]:
        if not proposals:
            return []
        stamp, pyramid = frame.stamp, frame.pyramid
        self._rejected = [each for each in self._rejected if stamp - each[0] < _DOUBT]
        ranked = [
            (each.score - 0.4 * any(same_face(each, place) for _, place in self._rejected), each)
            for each in proposals
        ]
        found: list[Anchors] = []
        # A first sweep has many small proposals, which must not use up the tries.
        ranked.sort(key=lambda pair: -pair[0] * (abs(pair[1].a) if tries > 2 * PARTS else 1))
        for promise, proposal in ranked:
            if tries == 0 or promise < 0:
                break
            if _is_part_of(proposal, known + found):
                continue
            tries -= 1
            face = self._anchors.settled(pyramid, proposal.a, proposal.t, -2 - 5 * promise)
            if face.evidence > -2 and abs(face.t - proposal.t) > 0.3 * abs(face.a):  # as in profile
                face = self._anchors.settled(pyramid, face.a, face.t)
            if face.evidence > 0:
                face = self._right_way_up(pyramid, self._anchors.verified(pyramid, face))
                face = face._replace(evidence=face.evidence + _credit(proposal, face))
            if face.evidence < CLEAR or abs(face.a) < SMALLEST:
                place = f"({proposal.t.real:.0f}, {proposal.t.imag:.0f})"
                self.rejection = f"face network: the proposal at {place} is not a face"
                self._rejected.append((stamp, proposal))
            elif not _is_part_of(face, known + found):
                found.append(face)
                tries += tries < PARTS and len(known + found) <= most  # a crowd may have come
        return found

"""Which of the detector's proposals are faces, as the anchor networks judge them."""

from __future__ import annotations

import math

from facetrack_ros.detection.sweep import PARTS
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import Similarity
from facetrack_ros.networks.anchors import HOPELESS, AnchorFinder, Anchors
from facetrack_ros.networks.detector import CENTRE, Proposal

#: The evidence that a face needs in a still.
CLEAR = 3.0
#: The least face size in pixels. Such a face is about 16 px wide.
SMALLEST = 7.0
#: Seconds for which a rejection counts against proposals in the same place,
_DOUBT = 3.0
#: and the score that it takes from them.
_REJECTED = 0.4
_SNOUT = [lm.NOSE_TIP, lm.CHIN_TIP, *lm.MOUTH]
_CHIN = slice(lm.CHIN_TIP - 3, lm.CHIN_TIP + 4)


def same_face(one: Similarity, other: Similarity) -> bool:
    return abs(one.origin - other.origin) < 0.7 * other.size and 0.6 < one.size / other.size < 1.6


def is_part_of(one: Similarity, faces: list[Anchors]) -> bool:
    middle = one(CENTRE)
    return any(
        same_face(one, pose)
        or abs(middle - pose(CENTRE)) < 0.9 * max(one.size, pose.size)
        # In profile the lips and chin lie far from the middle, and can pass for a small face.
        or (one.size < 0.6 * pose.size and abs(middle - points[_SNOUT]).min() < 0.4 * pose.size)
        for points, _, _, pose in faces
    )


def is_a_neck(one: Anchors, faces: list[Anchors]) -> bool:
    """With its eyes on a clearer face's jaw, its forehead would hide that face's mouth."""
    return any(
        evidence > one.evidence
        and abs(one.pose.origin - points[_CHIN]).min() < 0.6 * min(one.pose.size, pose.size)
        and visible[lm.MOUTH].min() > 0.5
        for points, visible, evidence, pose in faces
    )


class Verifier:
    def __init__(self, finder: AnchorFinder) -> None:
        self._finder = finder
        self.rejection = ""  #: why a proposal was last turned down
        self.reset()

    def reset(self) -> None:
        self._rejected: list[tuple[float, Similarity]] = []

    def faces(
        self, frame: Frame, proposals: list[Proposal], known: list[Anchors], tries: int, most: int
    ) -> list[Anchors]:
        """Those besides the `known` ones, from the most promising proposals until `tries` fail."""
        found: list[Anchors] = []
        for promise, proposal in self._ranked(frame.stamp, proposals, by_size=tries > 2 * PARTS):
            if tries == 0 or promise < 0:
                break
            if is_part_of(proposal.pose, known + found):
                continue
            tries -= 1
            face = self._judged(frame.pyramid, proposal, promise)
            if face.evidence < CLEAR or face.pose.size < SMALLEST:
                place = f"({proposal.pose.origin.real:.0f}, {proposal.pose.origin.imag:.0f})"
                self.rejection = f"face network: the proposal at {place} is not a face"
                self._rejected.append((frame.stamp, proposal.pose))
            elif not is_part_of(face.pose, known + found):
                found.append(face)
                tries += tries < PARTS and len(known + found) <= most  # a crowd may have come
        return found

    def _ranked(
        self, stamp: float, proposals: list[Proposal], *, by_size: bool
    ) -> list[tuple[float, Proposal]]:
        """A first sweep has many small proposals, which must not use up the tries."""
        self._rejected = [(when, pose) for when, pose in self._rejected if stamp - when < _DOUBT]
        ranked = []
        for each in proposals:
            doubted = any(same_face(each.pose, pose) for _, pose in self._rejected)
            ranked.append((each.score - _REJECTED * doubted, each))
        return sorted(ranked, key=lambda pair: -pair[0] * (pair[1].pose.size if by_size else 1))

    def _judged(self, pyramid: Pyramid, proposal: Proposal, promise: float) -> Anchors:
        (face,) = self._finder.centred(pyramid, [proposal.pose], HOPELESS - 5 * promise)
        strayed = abs(face.pose.origin - proposal.pose.origin) > 0.3 * face.pose.size
        if strayed and face.evidence > HOPELESS:  # as in profile
            (face,) = self._finder.centred(pyramid, [face.pose])
        if face.evidence <= 0:
            return face
        face = self._right_way_up(pyramid, self._finder.verified(pyramid, face.pose))
        # The detector's word counts too, and that clutter makes many small faces.
        largeness = min(math.log2(max(face.pose.size, SMALLEST) / (2 * SMALLEST)), 1)
        return face._replace(evidence=face.evidence + 2 * proposal.score - 1 + largeness)

    def _right_way_up(self, pyramid: Pyramid, face: Anchors) -> Anchors:
        """A forehead under a pair of eyes can pass for a mask."""
        if face.evidence > 0 and face.visible[lm.MOUTH].mean() < 0.5:
            (other,) = self._finder.centred(pyramid, [face.pose._replace(axis=-face.pose.axis)])
            if other.evidence > face.evidence - 1 and other.visible[lm.MOUTH].mean() > 0.5:
                return self._finder.verified(pyramid, other.pose)
        return face

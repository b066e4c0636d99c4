"""Follows the faces in view into a new frame: relaxation places them, and networks anchor them."""

from __future__ import annotations

import math
from typing import NamedTuple

from facetrack_ros.detection.newcomers import CLEAR_LATER
from facetrack_ros.detection.verifier import CLEAR, SMALLEST, same_face
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.networks.anchors import HOPELESS, AnchorFinder, Anchors
from facetrack_ros.tracking.candidates import correlation
from facetrack_ros.tracking.motion import Motion, Template, find_motion, template
from facetrack_ros.tracking.track import GROWTH, Track

#: In face sizes: a shift that may be a passing hand's.
_DRAWN_OFF = 0.25


class Step(NamedTuple):
    """One track in the new frame."""

    track: Track
    face: Anchors
    template: Template
    change: float  #: 1 less the correlation of the face with the last frame's


class Followed(NamedTuple):
    steps: list[Step]  #: of the tracks that go on, largest first
    motions: list[Motion]
    rejection: str  #: why a track ended, if one did


def follow(
    finder: AnchorFinder, pyramid: Pyramid, stamp: float, old: dict[Track, Template]
) -> Followed:
    # The nearer of two people hides the other, so the larger face has the first claim.
    tracks = sorted(old, key=lambda each: -each.face.pose.size)
    motions = [find_motion(pyramid, old[each], each.expected_shift(stamp)) for each in tracks]
    poses = [each.face.pose.shifted(m.shift) for each, m in zip(tracks, motions, strict=True)]
    held: dict[Track, Anchors] = {}
    rejection = ""
    for track, motion, face in zip(tracks, motions, finder.centred(pyramid, poses), strict=True):
        if face.evidence < CLEAR and abs(motion.shift) > _DRAWN_OFF * face.pose.size:
            (unmoved,) = finder.centred(pyramid, [track.face.pose])
            face = max(face, unmoved, key=lambda each: each.evidence)
        if reason := _rejection(track, face, stamp):
            rejection = reason
        elif not any(same_face(face.pose, other.pose) for other in held.values()):
            held[track] = face
    steps = []
    for track, face in zip(held, finder.refined(pyramid, list(held.values())), strict=True):
        new = template(pyramid, face)
        steps.append(Step(track, face, new, 1 - correlation(old[track].view, new.view)))
    return Followed(steps, motions, rejection)


def _rejection(track: Track, face: Anchors, stamp: float) -> str:
    """Why `face` cannot continue the track, or nothing. One that has been clear may be covered."""
    needed = HOPELESS if max(track.best_evidence, face.evidence) > CLEAR_LATER else CLEAR
    if face.evidence < needed or track.belief < 0 or face.pose.size < SMALLEST:
        return f"face network: {track.id} no longer looks like a face"
    if abs(math.log(face.pose.size / track.face.pose.size)) > 2 * GROWTH + stamp - track.stamp:
        return f"tracking: {track.id} jumped to a face at another distance"
    return ""

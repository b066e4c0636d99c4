"""The `default` preset's tracker: which faces are followed, and under which ids."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import compress

import numpy as np

from facetrack_ros.detection.newcomers import Newcomers
from facetrack_ros.faces import FaceRegion, TrackedFace
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.similarity import as_points
from facetrack_ros.networks.anchors import AnchorFinder, Anchors
from facetrack_ros.networks.decoding import states
from facetrack_ros.networks.identity import IdentityNetwork
from facetrack_ros.networks.runtime import sigmoid
from facetrack_ros.stereo.screening import Screen
from facetrack_ros.timing.memory import Memory
from facetrack_ros.tracking.following import Step, follow
from facetrack_ros.tracking.identity import Descriptor, new_ids
from facetrack_ros.tracking.motion import Template, template
from facetrack_ros.tracking.settings import TrackerSettings
from facetrack_ros.tracking.track import JUST_LOST, Track, reunite
from facetrack_ros.tracking.tracker import Tracked

#: In face sizes: how far from its middle a head can cover part of another.
_HEAD = 2.2
#: With no room left, a face this many times as large takes another's place.
_NEARER = 1.3


class LearnedTracker:
    def __init__(self, folder: str = "", *, stills: bool = False) -> None:
        self._finder, self._identity = AnchorFinder(folder), IdentityNetwork(folder)
        self._newcomers = Newcomers(self._finder, folder, stills=stills)
        self._screen, self._rejection = Screen(folder), ""
        self.reset(new_ids("", 0))

    def reset(self, ids: Iterator[str]) -> None:
        self._ids = ids
        self._in_view: dict[Track, Template] = {}
        self._lost: Memory[Track] = Memory()
        self._crowded_at = -math.inf
        self._newcomers.reset()

    def track(
        self, frame: Frame, regions: tuple[FaceRegion, ...], settings: TrackerSettings
    ) -> Tracked:
        self.forget(frame.stamp, settings.id_memory)
        stamp, before = frame.stamp, self._in_view
        steps, motions, rejection = follow(self._finder, frame.pyramid, stamp, before)
        strangers, unsure = self._check_identities(frame, steps)
        self._lose([each for each in before if each not in self._in_view])

        known = [step.face for step in steps if step.track in self._in_view] + strangers
        found = self._newcomers.find(
            frame,
            regions,
            known,
            [each.face.pose for each in self._just_lost(stamp)],
            period=settings.sweep_period if len(steps) == len(before) else 0,
            most=settings.max_faces,
        )
        new = self._begin(frame, self._admitted(frame, strangers + found, settings.max_faces))
        self._name(stamp, unsure | new)

        # Why a track ended says more than why a proposal failed.
        self._rejection = rejection or self._newcomers.rejection or self._rejection
        faces = tuple(_tracked_face(track, frame) for track in self._in_view)
        labels = [(each.candidates, each.probabilities) for each in motions]
        return Tracked(faces, labels, self._rejection, stamp - self._crowded_at < JUST_LOST)

    def forget(self, stamp: float, span: float) -> None:
        self._lost.forget(stamp, span)
        since = stamp - max(span, JUST_LOST)
        self._in_view = {each: old for each, old in self._in_view.items() if each.stamp >= since}

    def catch_up(self) -> None:
        self._newcomers.catch_up()

    def _check_identities(
        self, frame: Frame, steps: list[Step]
    ) -> tuple[list[Anchors], dict[Track, Descriptor]]:
        """Takes each step, unless its face has become someone else's.

        Gives those faces, and the descriptors of young tracks that may yet be someone known.
        """
        stamp, strangers, unsure = frame.stamp, [], {}
        due = [step for step in steps if self._is_due(stamp, step)]
        vectors = self._identity(frame.pyramid, [step.face.pose for step in due])
        checked = {s.track: Descriptor.of(s.face, v) for s, v in zip(due, vectors, strict=True)}
        self._in_view = {}
        for track, face, new_template, change in steps:
            descriptor = checked.get(track)
            if descriptor and (descriptor.plain or not self._is_behind_another(face)):
                followed = not track.is_sudden(stamp, change)
                if track.appearance.continuity(descriptor, followed=followed) < 0:
                    strangers.append(self._finder.verified(frame.pyramid, face.pose))
                    continue
                track.appearance.add(descriptor)
                if track.is_young and descriptor.plain:
                    unsure[track] = descriptor
            track.see(stamp, face, change)
            self._in_view[track] = new_template
        return strangers, unsure

    def _is_due(self, stamp: float, step: Step) -> bool:
        job = "identity in doubt" if step.track.is_young and self._lost else "identity"
        return bool(step.track.schedule.due(job, stamp)) or step.track.is_sudden(stamp, step.change)

    def _is_behind_another(self, face: Anchors) -> bool:
        """Then its descriptor shows some of each."""
        nearer = (each.face.pose for each in self._in_view if each.face.pose.size > face.pose.size)
        return any(abs(face.pose.origin - pose.origin) < _HEAD * pose.size for pose in nearer)

    def _lose(self, tracks: list[Track]) -> None:
        for track in tracks:
            self._in_view.pop(track, None)
            self._lost.see(track.id, track, track.stamp)

    def _just_lost(self, stamp: float) -> list[Track]:
        return self._lost.since(stamp - JUST_LOST)

    def _admitted(self, frame: Frame, faces: list[Anchors], most: int) -> list[Anchors]:
        """The new faces that get a place, largest first. A track may lose its own to one."""
        tracks = list(self._in_view)
        if len(tracks) + len(faces) > most:
            claims = [_NEARER * self._claim(frame, each.face, new=False) for each in tracks]
            claims += [self._claim(frame, face, new=True) for face in faces]
            if np.count_nonzero(claims) > most:
                self._crowded_at = frame.stamp
            placed = np.argsort(np.argsort(np.negative(claims), kind="stable")) < most
            self._lose(list(compress(tracks, ~placed)))
            faces = list(compress(faces, placed[len(tracks) :]))
        return sorted(faces, key=lambda face: -face.pose.size)

    def _claim(self, frame: Frame, face: Anchors, *, new: bool) -> float:
        """A face's size, or 0 if depth shows it to be a picture."""
        picture = self._screen.is_picture(frame, as_points(face.points), face.visible, suspect=new)
        return 0.0 if picture else face.pose.size

    def _begin(self, frame: Frame, faces: list[Anchors]) -> dict[Track, Descriptor]:
        """A track for each face."""
        new = {}
        vectors = self._identity(frame.pyramid, [face.pose for face in faces])
        for face, descriptor in zip(faces, map(Descriptor.of, faces, vectors), strict=True):
            track = Track(frame.stamp, face, descriptor)
            self._in_view[track], new[track] = template(frame.pyramid, face), descriptor
        return new

    def _name(self, stamp: float, unsure: dict[Track, Descriptor]) -> None:
        """Gives each track its old id or a new one, unless it may be someone who is coming out."""
        for old in reunite({t: d for t, d in unsure.items() if t in self._in_view}, self._lost):
            self._lost.pop(old.id)
        for track in [each for each in unsure if not each.id]:
            if self._just_lost(stamp) and self._is_behind_another(track.face):
                del self._in_view[track]
            else:
                track.id = next(self._ids)


def _tracked_face(track: Track, frame: Frame) -> TrackedFace:
    face, (height, width) = track.face, frame.left.shape[:2]
    confidence, state = states(face.points, face.visible, width, height)
    return TrackedFace(
        track.id, sigmoid(face.evidence), as_points(face.points.copy()), confidence, state
    )

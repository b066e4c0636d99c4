"""The `default` preset's tracker: which faces are followed, and under which ids."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import compress

import numpy as np

from facetrack_ros.detection.newcomers import Newcomers
from facetrack_ros.detection.verifier import CLEAR
from facetrack_ros.faces import FaceRegion, TrackedFace
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.similarity import as_points
from facetrack_ros.networks.anchors import AnchorFinder, Anchors
from facetrack_ros.networks.decoding import states
from facetrack_ros.networks.recogniser import Recogniser
from facetrack_ros.networks.runtime import sigmoid
from facetrack_ros.stereo.screening import Screen
from facetrack_ros.timing.memory import Memory
from facetrack_ros.tracking.descriptions import Describer
from facetrack_ros.tracking.following import Step, follow
from facetrack_ros.tracking.identity import Samples, new_ids
from facetrack_ros.tracking.motion import Template, template
from facetrack_ros.tracking.recognising import Embedding, Recognising
from facetrack_ros.tracking.reunion import by_appearance, by_embedding, reunite
from facetrack_ros.tracking.settings import TrackerSettings
from facetrack_ros.tracking.track import JUST_LOST, Track
from facetrack_ros.tracking.tracker import Tracked

#: In face sizes: how far from its middle a head can cover part of another.
_HEAD = 2.2
#: With no room left, a face this many times as large takes another's place.
_NEARER = 1.3
#: Of what is found in real photos with this evidence, half is a face. Twice that leaves no doubt.
_EVEN = 4.0


class LearnedTracker:
    def __init__(self, folder: str = "", recogniser: str = "", *, stills: bool = False) -> None:
        self._finder, self._describe = AnchorFinder(folder), Describer(folder)
        self._recognising = (
            Recognising(Recogniser(recogniser, folder), stills=stills) if recogniser else None
        )
        self._newcomers = Newcomers(self._finder, folder, stills=stills)
        self._screen, self._rejection = Screen(folder), ""
        self.reset(new_ids("", 0))

    def reset(self, ids: Iterator[str]) -> None:
        self._ids = ids
        self._in_view: dict[Track, Template] = {}
        self._lost: Memory[Track] = Memory()
        self._crowded_at = -math.inf
        self._newcomers.reset()
        if self._recognising:
            self._recognising.reset()

    def track(
        self, frame: Frame, regions: tuple[FaceRegion, ...], settings: TrackerSettings
    ) -> Tracked:
        self.forget(frame.stamp, settings.id_memory)
        stamp, before = frame.stamp, self._in_view
        steps, motions, rejection = follow(self._finder, frame.pyramid, stamp, before)
        strangers, checked = self._check_identities(frame, steps)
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
        described = [each for each in checked + new if each in self._in_view]
        self._name(
            stamp, [t for t in described if not t.id or (t.is_young and t.appearance.last.plain)]
        )
        embeddings = self._recognised(frame, described)

        # Why a track ended says more than why a proposal failed.
        self._rejection = rejection or self._newcomers.rejection or self._rejection
        faces = tuple(_tracked_face(track, frame) for track in self._in_view)
        labels = [(each.candidates, each.probabilities) for each in motions]
        return Tracked(
            faces, labels, self._rejection, stamp - self._crowded_at < JUST_LOST, embeddings
        )

    def forget(self, stamp: float, span: float) -> None:
        self._lost.forget(stamp, span)
        since = stamp - max(span, JUST_LOST)
        self._in_view = {each: old for each, old in self._in_view.items() if each.stamp >= since}
        if self._recognising and not self._in_view:
            self._recognising.reset()

    def drop(self, ids: Iterable[str]) -> None:
        tracks = {each.id: each for each in self._in_view}
        for name in ids:
            if name in self._lost:
                self._lost.pop(name)
            elif name in tracks:
                tracks[name].id = tracks[name].part().id

    def catch_up(self) -> None:
        self._newcomers.catch_up()

    def _check_identities(
        self, frame: Frame, steps: list[Step]
    ) -> tuple[list[Anchors], list[Track]]:
        """Takes each step, unless its face has become someone else's.

        Gives those faces, and the tracks that have been described anew.
        """
        stamp, strangers, checked = frame.stamp, [], []
        due = [step for step in steps if self._is_due(stamp, step)]
        found = self._describe(frame, [step.face for step in due])
        descriptions = {step.track: seen for step, seen in zip(due, found, strict=True)}
        self._in_view = {}
        for track, face, new_template, change in steps:
            seen = descriptions.get(track)
            if seen and (seen.plain or not self._is_behind_another(face)):
                followed = not track.is_sudden(stamp, change)
                if track.appearance.continuity(seen, unbroken=True, followed=followed) < 0:
                    stranger = self._finder.verified(frame.pyramid, face.pose)
                    strangers += [stranger] * (stranger.evidence > CLEAR)
                    continue
                track.appearance.add(seen)
                checked.append(track)
            track.see(stamp, face, change)
            self._in_view[track] = new_template
        return strangers, checked

    def _is_due(self, stamp: float, step: Step) -> bool:
        job = "identity while learning" if self._recognising or step.track.is_young else "identity"
        job = "identity in doubt" if step.track.is_young and self._lost else job
        return bool(step.track.schedule.due(job, stamp)) or step.track.is_sudden(stamp, step.change)

    def _is_behind_another(self, face: Anchors) -> bool:
        """Then its descriptor shows some of each."""
        nearer = (each.face.pose for each in self._in_view if each.face.pose.size > face.pose.size)
        return any(abs(face.pose.origin - pose.origin) < _HEAD * pose.size for pose in nearer)

    def _is_beside_a_slipped_track(self, face: Anchors) -> bool:
        """One that shows no face just now may have slipped off this one."""
        slipped = (each.face.pose for each in self._in_view if each.face.evidence < 0)
        return any(abs(face.pose.origin - pose.origin) < _HEAD * pose.size for pose in slipped)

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

    def _begin(self, frame: Frame, faces: list[Anchors]) -> list[Track]:
        """A track for each face."""
        new = [
            Track(frame.stamp, *each)
            for each in zip(faces, self._describe(frame, faces), strict=True)
        ]
        self._in_view |= {track: template(frame.pyramid, track.face) for track in new}
        return new

    def _name(self, stamp: float, unsure: list[Track]) -> None:
        """Gives each track its old id or a new one, unless it may be a poor view of someone."""
        reunite([claim for each in unsure for claim in by_appearance(each, self._lost)], self._lost)
        for track in [each for each in unsure if not each.id]:
            missing = self._just_lost(stamp)
            is_poor = any(each.may_be_poorly_seen_as(track) for each in missing)
            is_hidden = missing and self._is_behind_another(track.face)
            if is_poor or is_hidden or self._is_beside_a_slipped_track(track.face):
                del self._in_view[track]
            else:
                track.id = next(self._ids)

    def _recognised(self, frame: Frame, described: list[Track]) -> dict[str, Embedding]:
        """The recogniser has the last word: it parts those who look alike, and joins returns."""
        if not self._recognising:
            return {}
        for track in described:
            if track in self._in_view:
                self._recognising.ask(frame, track)
        embeddings = {}
        for track, new in self._recognising.answers(frame.stamp):
            if track not in self._in_view or (track.embeddings and not new.plain):
                continue
            if (
                track.embeddings
                and track.embeddings.likeness(new.vector) < self._recognising.another
            ):
                before = track.part()
                self._lost.see(before.id, before, frame.stamp)
            if track.is_young:
                reunite(by_embedding(track, new.vector, new.needed, self._lost), self._lost)
            track.id, track.confirmed = track.id or next(self._ids), frame.stamp
            if track.embeddings:
                track.embeddings.add(new.vector)
            elif new.plain:
                track.embeddings = Samples(new.vector)
            embeddings[track.id] = (
                new._replace(vector=track.embeddings.usual) if track.embeddings else new
            )
        return embeddings


def _tracked_face(track: Track, frame: Frame) -> TrackedFace:
    face, (height, width) = track.face, frame.left.shape[:2]
    confidence, state = states(face.points, face.visible, width, height)
    doubt = min(max(2 * _EVEN - track.clearest, 0), _EVEN)
    sure = sigmoid(face.evidence - doubt)
    return TrackedFace(track.id, sure, as_points(face.points.copy()), confidence, state)

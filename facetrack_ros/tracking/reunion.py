"""The choice of which lost track a new one continues."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.timing.memory import Memory
from facetrack_ros.tracking.identity import Samples
from facetrack_ros.tracking.track import JUST_LOST, RETURN_LEAD, Track

#: So many of the absent are compared in full. One product of matrices picks them.
_LIKEST = 4
#: An id needs this much more likeness than a name, since a wrong one cannot be taken back.
_LASTING = 0.025


class Claim(NamedTuple):
    strength: float  #: by how much the likeness exceeds what it needs to be
    new: Track
    old: Track


def by_appearance(new: Track, lost: Memory[Track]) -> Iterator[Claim]:
    """Someone whom a recogniser has seen is left to it, unless they have only just been here."""
    seen = new.appearance.last
    usual = seen._replace(vector=new.appearance.samples.usual)
    likest = _likest(
        lost, seen.vector, lambda old: None if old.embeddings else old.appearance.samples
    )
    for old in dict.fromkeys([*lost.since(new.stamp - JUST_LOST), *likest]):
        anywhere = -1.0 if old.embeddings else max(map(old.appearance.surplus, (seen, usual)))
        yield Claim(max(anywhere, old.continuity(new)), new, old)


def by_embedding(new: Track, vector: Array, needed: float, lost: Memory[Track]) -> Iterator[Claim]:
    for old in _likest(lost, vector, lambda old: old.embeddings):
        assert old.embeddings
        yield Claim(old.embeddings.likeness(vector) - needed - _LASTING, new, old)


def _likest(
    lost: Memory[Track], vector: Array, samples: Callable[[Track], Samples | None]
) -> list[Track]:
    usual = {old: each.usual for old in lost.values() if (each := samples(old))}
    if len(usual) <= _LIKEST:
        return list(usual)
    tracks, likeness = list(usual), np.array(list(usual.values())) @ vector
    return [tracks[each] for each in np.argsort(-likeness)[:_LIKEST]]


def reunite(offered: Iterable[Claim], lost: Memory[Track]) -> None:
    """Lets each new track take over the lost one that it surely continues.

    Two people who were in view together are never joined. The best pairs go first.
    """
    claims = [each for each in offered if each.strength > 0 and each.old.stamp < each.new.began]
    claims.sort(key=lambda each: -each.strength)
    while claims:
        best, *others = claims
        rivals = [
            c.old for c in others if c.new is best.new and c.strength > best.strength - RETURN_LEAD
        ]
        # Two ids of one person look alike too. Then the later one goes on.
        if not any(_were_together(rival, best.old) for rival in rivals):
            best.new.take_over(lost.pop(max([best.old, *rivals], key=lambda old: old.stamp).id))
        claims = [each for each in others if each.new is not best.new and each.old.id in lost]


def _were_together(one: Track, other: Track) -> bool:
    return one.began <= other.stamp and other.began <= one.stamp

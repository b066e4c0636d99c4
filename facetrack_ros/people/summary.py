"""The company in a few plain sentences, for a language model's prompt."""

from __future__ import annotations

import math
from collections.abc import Sequence

from facetrack_ros.people.values import ROBOT, PersonState

#: Degrees from straight ahead up to which each word holds.
_SIDES = (10, "straight ahead"), (30, "a little to the {}"), (120, "to the {}"), (180, "behind")


def summary(present: Sequence[PersonState], partner: str | None) -> str:
    """It leaves out what is unknown. Someone without a name goes by their id."""
    if not present:
        return "Nobody is here."
    called = {each.id: " ".join((each.name or f"person {each.id}").split()) for each in present}
    sentences = ["One person is here" if len(present) == 1 else f"{len(present)} people are here"]
    for person in present:
        facts = [*_place(person), *(_manner(person, called) if person.visible else [])]
        title = called[person.id] if person.name else called[person.id].capitalize()
        sentences.append(f"{title} {_listed(facts or ['is in view'])}")
    if partner in called:
        sentences.append(f"The robot is talking with {called[partner]}")
    return ". ".join(sentences) + "."


def _place(person: PersonState) -> list[str]:
    where = ""
    if person.distance is not None and person.bearing is not None:
        words = next(text for most, text in _SIDES if abs(math.degrees(person.bearing)) <= most)
        where = f"{person.distance:.1f} m away, {words.format(_side(person.bearing))}"
    if person.visible:
        return [f"is {where}"] if where else []
    return [f"is out of sight, last seen {where}" if where else "is out of sight"]


def _side(bearing: float) -> str:
    return "robot's left" if bearing > 0 else "robot's right"


def _manner(person: PersonState, called: dict[str, str]) -> list[str]:
    target, facts = person.target or "", []
    if person.speaking:
        listener = "the robot" if person.addresses_robot else called.get(target)
        facts.append(f"is speaking to {listener}" if listener else "is speaking")
    if target and not (person.speaking and (target == ROBOT or target in called)):
        facts.append(
            f"is looking at {'the robot' if target == ROBOT else called.get(target, target)}"
        )
    if person.expression not in (None, "neutral"):
        facts.append(f"looks {person.expression}")
    return facts


def _listed(facts: list[str]) -> str:
    return ", and ".join(filter(None, (", ".join(facts[:-1]), facts[-1])))

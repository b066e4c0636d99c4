"""Rewrites the tables of docs/parameters.md from the settings classes."""

from __future__ import annotations

import json
from pathlib import Path

from facetrack_ros.common.settings import GallerySettings, MemorySettings, Spec, StageSettings
from facetrack_ros.nodes.settings import LAUNCH_SETTINGS, NODES, CameraSettings, SimulatorSettings
from facetrack_ros.pipeline import SPECS

PAGE = Path(__file__).resolve().parent.parent / "docs" / "parameters.md"
MARK = "<!-- `python -m scripts.parameter_reference` writes the rest of this page. -->\n"


def row(name: str, spec: Spec) -> str:
    allowed = ", ".join(f"`{choice}`" for choice in spec.choices)
    if spec.limits:
        allowed = f"{spec.limits[0]:g} to {spec.limits[1]:g} {spec.unit}".rstrip()
    uses = {"live": spec.live, "launch": name in LAUNCH_SETTINGS, "library": name in SPECS}
    use = ", ".join(word for word, applies in uses.items() if applies)
    return f"| `{name}` | `{json.dumps(spec.default)}` | {allowed} | {use} | {spec.meaning} |\n"


def page() -> str:
    sections = {
        "Every node": CameraSettings.specs(),
        "The first four stages": StageSettings.specs(),
    }
    sections["`feature_tracker`, `social_signals` and `people_tracker`"] = MemorySettings.specs()
    sections["`feature_tracker` and `social_signals`"] = GallerySettings.specs()
    shared = {name for specs in sections.values() for name in specs}
    for node, groups in {**NODES, "simulated_camera": (SimulatorSettings,)}.items():
        specs = {name: spec for group in groups for name, spec in group.specs().items()}
        sections[f"`{node}`"] = {name: spec for name, spec in specs.items() if name not in shared}
    heading = "| Name | Default | Allowed | Use | Meaning |\n|---|---|---|---|---|\n"
    tables = [
        f"\n## {title}\n\n{heading}" + "".join(row(*each) for each in specs.items())
        for title, specs in sections.items()
        if specs
    ]
    return PAGE.read_text().partition(MARK)[0] + MARK + "".join(tables)


if __name__ == "__main__":
    PAGE.write_text(page())

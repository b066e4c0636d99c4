"""The settings of the social signals."""

from dataclasses import dataclass

from facetrack_ros.common.settings import GallerySettings, MemorySettings, StageSettings, setting


@dataclass(frozen=True)
class SocialSettings(GallerySettings, MemorySettings, StageSettings):
    field_of_view: float = setting(
        65.0,
        "The angle that the image's longer side spans. Used only without a calibration.",
        unit="degrees",
        limits=(5.0, 160.0),
    )
    contact_point: tuple[float, float, float] = setting(
        (0.0, 0.0, 0.0),
        "Where the robot's eyes are in the left image's optical frame: x right, y down, z ahead.",
        unit="m",
        limits=(-5.0, 5.0),
    )
    contact_angle: float = setting(
        5.0,
        "A gaze that truly passes within this angle of `contact_point` is eye contact. It need not "
        "allow for the error of measuring.",
        unit="degrees",
        limits=(1.0, 45.0),
    )
    look_at_hold: float = setting(
        2.0,
        "The least time that `look_at` stays with a person who remains in view.",
        unit="s",
        limits=(0.0, 3600.0),
    )
    keep_pictures: bool = setting(
        False, "Report a face even if depth shows it to be flat, or of a size that no head has."
    )
    blendshapes: bool = setting(
        False,
        "Work out ARKit's 52 blendshapes of each face. A node does so "
        "while `blendshapes` has a subscriber.",
    )
    voice_topic: str = setting(
        "", "A std_msgs/Bool that says whether a microphone hears a voice.", live=False
    )
    voice_direction_topic: str = setting(
        "",
        "A PoseStamped, PointStamped or Vector3Stamped that says where the voice comes from.",
        live=False,
    )


def assumed_lens(settings: SocialSettings) -> str:
    """What to tell someone who has given no calibration, unless they have described the lens."""
    return (
        f"with no calibration, distances assume a field_of_view of {settings.field_of_view:g}°"
        if settings.field_of_view == SocialSettings.field_of_view
        else ""
    )

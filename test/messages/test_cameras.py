import pytest

from facetrack_ros.errors import InputError
from facetrack_ros.messages.cameras import CameraTopics, info_topic


@pytest.mark.parametrize(
    ("topic", "rectified"),
    [
        ("/left/image_rect_color", True),
        ("/camera/camera/infra1/image_rect_raw", True),
        ("/zed/zed_node/left/color/rect/image", True),
        ("rectified/left", True),
        ("/left/image_raw", False),
        ("/direct/image_raw", False),
        ("/left/unrectified", False),
    ],
)
def test_a_topic_is_rectified_when_a_word_of_its_name_says_so(topic, rectified):
    assert CameraTopics(topic).is_rectified is rectified


def test_a_preset_overrules_the_name():
    assert CameraTopics("/image_raw", rectified=True).is_rectified


@pytest.mark.parametrize(
    ("image", "info"),
    [
        ("/zed/zed_node/left/color/rect/image", "/zed/zed_node/left/color/rect/camera_info"),
        ("left/image_raw/compressed", "left/camera_info"),
        ("/image_raw", "/camera_info"),
        ("image_raw", "camera_info"),
    ],
)
def test_camera_info_lies_beside_the_image(image, info):
    assert info_topic(image) == info


def test_a_camera_has_one_source_of_depth():
    with pytest.raises(InputError, match="only one of"):
        CameraTopics("left", right="right", depth="depth")

from facetrack_ros.pipeline import SPECS
from scripts.parameter_reference import PAGE, page


def test_the_parameter_page_is_current_and_lists_every_setting():
    text = PAGE.read_text()
    assert text == page(), "run `python -m scripts.parameter_reference`"
    assert [name for name in SPECS if text.count(f"\n| `{name}` |") != 1] == []

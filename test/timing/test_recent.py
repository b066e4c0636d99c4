from facetrack_ros.timing.recent import Recent


def test_it_holds_the_last_span_and_always_the_latest():
    recent = Recent(1.0)
    for time in (0.0, 0.5, 1.0, 1.25):
        recent.add((time, "value"))
    assert [time for time, _ in recent] == [0.5, 1.0, 1.25]
    recent.add((9.0, "late"))
    assert list(recent) == [(9.0, "late")]

from facetrack_ros.messages.backlog import Backlog


def simulate(work, seconds=10, rate=30):
    """An executor that delivers one frame a turn. The frames worked on, with their delays."""
    now, delivered, done, skips = 0.0, 0, {}, 0
    backlog = Backlog(lambda: now)
    while delivered < seconds * rate or backlog:
        frame, skipped = backlog.take()
        if frame is None and delivered < seconds * rate and delivered / rate <= now:
            if backlog.add(delivered):
                frame, skipped = backlog.take()
            delivered += 1
        skips += skipped
        now += 0.0005 if frame is None else work(frame)
        if frame is not None:
            done[frame] = now - frame / rate
            backlog.done()
    assert len(done) + skips == seconds * rate
    return done


def test_a_stall_costs_no_frame():
    done = simulate(lambda frame: 0.6 if frame in (0, 150) else 0.005)
    assert list(done) == list(range(300))
    assert done[40] < 0.01


def test_a_node_that_is_too_slow_soon_works_on_the_newest_frame_only():
    done = simulate(lambda frame: 0.05)
    assert max(delay for frame, delay in done.items() if frame > 90) < 0.05 + 1 / 30 + 0.005
    assert 299 in done

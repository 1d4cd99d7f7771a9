from types import SimpleNamespace

from app.platform import queues


def test_windows_has_its_1_ms_timer_while_the_queue_is_open_and_never_spins_on_a_shorter_wait(monkeypatch):
    """With stand-ins for its libraries."""
    periods, waits = [], []
    winmm = SimpleNamespace(timeBeginPeriod=periods.append, timeEndPeriod=periods.remove)
    monkeypatch.setattr(queues, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(queues, "ctypes", SimpleNamespace(CDLL={"winmm": winmm}.get))
    monkeypatch.setattr(queues.glfw, "wait_events_timeout", waits.append)
    monkeypatch.setattr(queues.glfw, "poll_events", lambda: waits.append(None))
    queue = queues.open_queue()
    for timeout in (0, 0.0002, 0.005):
        queue.read(timeout)
    assert (periods, waits) == ([1], [None, 0.001, 0.005])
    queue.close()
    assert periods == []

"""Work that is under way when a game closes."""

import threading
from types import SimpleNamespace

import imgui
import pytest

from app.engine import PhysicsSettings, World
from app.export.targets import TARGETS
from app.studio.notices import NoticeBoard
from app.tuning.editing.level_metrics import Metric
from app.tuning.editing.tuner import Tuner
from panels.export.jobs import Jobs, Request
from panels.widgets.setting_bands import Bands, Slider


@pytest.mark.parametrize("blocked", [False, True])
def test_an_export_says_how_it_ended(tmp_path, blocked):
    world, notices, folder = World(), NoticeBoard(), tmp_path / "sheet"
    if blocked:
        folder.write_text("a file is in the way")
    jobs = Jobs(SimpleNamespace(world=world, tuner=Tuner(world.settings, None), notices=notices))
    jobs.start(Request(TARGETS["sheet"], folder, keep=False))
    jobs.close()
    (notice,) = notices.showing
    assert notice.error == blocked and str(folder) in notice.text


def test_a_band_is_given_up(imgui_context):
    stopped, workers = threading.Event(), []

    def settings_at(gravity):
        workers.append(threading.current_thread())
        stopped.wait()
        return PhysicsSettings(gravity=gravity)

    imgui.new_frame()
    bands, before = Bands(lambda: ((Metric("Gap", 2),), False)), set(threading.enumerate())
    bands.of(lambda setting: Slider(setting, None, -20, settings_at), PhysicsSettings.gravity, pointed_at=True)
    bands.work()
    bands.stop()
    started = set(threading.enumerate()) - before
    stopped.set()
    for thread in started:
        thread.join()
    assert len(workers) == 1

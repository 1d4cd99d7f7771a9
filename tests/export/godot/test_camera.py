"""The exported camera goes where ours does."""

import math
from dataclasses import replace

import numpy as np
import pytest

from app.tuning.scenarios import simulate
from tests.export.godot.courses import Course
from tests.export.godot.engine import play
from tests.export.probes import VIEW_SETTINGS

FIRST_PERSON = {"eye_height": 1.2, "step_smoothing": 0.25, "head_bob": 0.25, "landing_dip": 0.4, "speed_fov": 15.0}
FOLLOWING = {
    "boom_length": 6.0,
    "follow_height": -0.8,
    "side_offset": 1.0,
    "sideways_lag": 0.2,
    "vertical_lag": 0.2,
    "vertical_dead_zone": 1.5,
    "look_ahead": 0.2,
    "wall_recovery": 0.6,
    "turn_speed": 300.0,
}
LIMITS = np.array([0.05, 0.05, 0.05, 0.3, 0.05])  # the lens in metres, the view in degrees, the figure in radians


def our_views(case, perspective, monkeypatch):
    views = []

    class Watched(simulate._ScenarioWorld):
        def pull_simulation(self):
            self.player.pull_from_sim(self.camera)
            self.player.perspective, rig = perspective, self.player.camera_rig
            self.player.place_camera(self.camera)
            figure = -math.radians(rig.figure_yaw(self.settings, self.camera.yaw))
            views.append([*self.camera.position, self.camera.zoomed_fov, figure])

    with monkeypatch.context() as patch:
        patch.setattr(simulate, "_ScenarioWorld", Watched)
        simulate.simulate(replace(case.scenario, frame_ms=[17.0, 16.0, 17.0]), case.values)
    return np.array(views[-case.ticks(60) :])[2::3]


def test_every_camera_setting_is_probed():
    assert FIRST_PERSON.keys() | FOLLOWING.keys() == VIEW_SETTINGS


@pytest.mark.parametrize(
    ("view", "perspective", "probes"), [(0, "first_person", FIRST_PERSON), (3, "above", FOLLOWING)]
)
def test_each_setting_moves_the_camera_as_it_does_here(project, monkeypatch, view, perspective, probes):
    changes = {"none": {}} | {name: {name: value} for name, value in probes.items()}
    cases = [Course(name, "past a post", {"step_height": 0.4} | change) for name, change in changes.items()]
    results = play(project, [(case, 60) for case in cases], view=view)
    plain, *others = wanted = [our_views(case, perspective, monkeypatch) for case in cases]
    assert all((abs(other - plain) > 2 * LIMITS).any() for other in others), "a probe shows nothing"
    for case, ours in zip(cases, wanted, strict=True):
        off = abs(np.array(results[case, 60]["views"])[2::3] - ours).max(0)
        assert (off <= LIMITS).all(), (case.preset, off)

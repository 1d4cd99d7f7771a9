import itertools
import math

import numpy as np

from app import _core
from app.engine import Camera, Vec3

SIZE, LABEL = (800, 500), (90, 18)
CAMERA = Camera(Vec3(0, 2, 9))
VIEW = _core.View(tuple(CAMERA.position), 0, 0, CAMERA.fov, SIZE)
ARC = np.array([(x, 2.5 - x * x / 4, 0) for x in np.linspace(-3, 3, 200)])


def place(placer, points, figures=(), lines=(ARC,), fixed=False):
    """The middle of each label that shows, by its index."""
    labels = [(key, point, *LABEL, fixed) for key, point in enumerate(points)]
    placed = placer.place(VIEW, labels, [line.tobytes() for line in lines], figures, 1 / 30)
    return {index: (x, y) for index, _, _, x, y, _ in placed}


def covers(middle, point):
    return all(
        abs(a - b) < length / 2 for a, b, length in zip(middle, CAMERA.project(point, *SIZE), LABEL, strict=False)
    )


def test_a_label_with_room_stays_at_its_point_and_one_out_of_view_is_left_out():
    placed = place(_core.LabelPlacer(), [(0, 2, 0), (99, 2, 0), (0, 2, 20), (math.nan, 0, 0)], lines=())
    assert placed == {0: (400, 250)}


def test_labels_at_one_point_of_a_trail_keep_off_it_a_figure_and_each_other():
    placed = place(_core.LabelPlacer(), [(0, 2.5, 0)] * 6, [(0, 2.5, 0, 0.6, 1.8)])
    body = [(x, 2.5 + y, 0) for x in (-0.3, 0, 0.3) for y in np.linspace(0, 1.8, 20)]
    assert len(placed) == 6 and not any(covers(middle, point) for middle in placed.values() for point in [*ARC, *body])
    for (x, y), (other_x, other_y) in itertools.combinations(placed.values(), 2):
        assert abs(x - other_x) >= LABEL[0] or abs(y - other_y) >= LABEL[1]


def test_labels_come_to_rest_while_a_figure_runs_its_trail_again_and_again():
    placer, points = _core.LabelPlacer(), [tuple(ARC[0]), (0, 2.5, 0), tuple(ARC[-1])]
    laps = [[place(placer, points, [(*soles, 0.6, 1.8)]) for soles in ARC[::3]] for _ in range(4)]
    middles = np.array([list(frame.values()) for frame in laps[-1]])
    assert middles.shape[1] == 3 and np.ptp(middles, axis=0).max() < 1


def test_of_two_fixed_labels_in_one_place_the_same_one_shows_however_they_jostle():
    placer = _core.LabelPlacer()
    frames = [place(placer, [(0, 2, nudge), (0.2, 2, -nudge)], fixed=True) for nudge in [0.01, -0.01] * 10]
    assert all(frame == {0: (400, 250)} for frame in frames)

import numpy as np

from app.engine import Solid
from app.engine.scene import SurfacePaint
from app.levels.level import Level
from app.tuning.reach.map import Reach
from app.tuning.reach.palette import CLASSES, PAINTS
from app.tuning.reach.search import search_level
from tests.render.test_solids import colour_at

EYE = 0.3, 16, 0.3


def test_paint_shows_each_class_rides_a_mover_and_fades_when_stale(rig):
    mover = Solid("box", (-7, 5, -1), (-3, 6, 1), move_by=(0, 0, 4), move_seconds=1, spin=90)
    rig.store.solids = [Solid("box", (-2, -1, -6), (9, 0, 6)), Solid("box", (4, 0, -2), (8, 1, 2)), mover]
    paint = search_level(Level(), rig.store, {}).finish().paint(None, None)
    rig.store.time_ns = 10**9
    points = {Reach.WALKING: (0, 0, 3), Reach.EASY: (6, 1, 0), Reach.NO_ROUTE: (-5, 6, 2.5)}

    def distances(stale):
        rig.scene._paint = SurfacePaint(paint.vertices(), paint.parts(10**9), [one.rgb for one in PAINTS], stale)
        picture = rig.picture(EYE, pitch=-89)
        seen = {reach: colour_at(picture, point, EYE, pitch=-89) for reach, point in points.items()}
        return np.array([np.abs(colour - CLASSES[reach].rgb).max() for reach, colour in seen.items()])

    fresh = distances(False)
    assert fresh.max() < 60
    assert (distances(True) > fresh + 20).all()

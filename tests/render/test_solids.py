import math

import numpy as np
import pytest

from app import _core
from app.engine import BlockType, Camera, ChunkStore, Solid, Vec3
from app.games.figure import draw_shadow
from app.render import Quality, is_underwater
from tests.render.conftest import SIZE

EYE = 0.3, 3, 2


def colour_at(picture, point, eye=EYE, yaw=0, pitch=0):
    """The median of a few pixels, which leaves the grid's lines out."""
    x, y, _ = map(int, Camera(Vec3(*eye), yaw, pitch).project(point, *SIZE))
    return np.median(picture[y - 3 : y + 4, x - 3 : x + 4], axis=(0, 1))


def test_materials_have_their_colours_and_water_shows_what_is_in_it(rig):
    red = Solid("box", (-3, 2, -5), (3, 4, -4), type=BlockType.RED)
    rig.store.solids = [red, Solid("box", (0, 0, -6), (4, 6, -3), type=BlockType.WATER)]
    picture = rig.picture(EYE)
    dry, wet, only_water = (colour_at(picture, at) for at in ((-1.5, 3.5, -4), (1.5, 3.5, -4), (1.5, 5, -3)))
    assert dry[0] > 2 * dry[2]
    assert wet[2] > dry[2] + 30
    assert wet[0] > only_water[0] + 30


@pytest.mark.parametrize(
    ("degrees", "limit", "tinted"),
    [(45, 45, False), (45, 44.9, True), (60, 45, True), (60, 61, False), (89.5, 45, False)],
)
def test_slopes_too_steep_to_walk_are_tinted_but_walls_are_not(rig, degrees, limit, tinted):
    run = 6 / math.tan(math.radians(degrees))
    rig.store.solids, rig.max_slope = [Solid("ramp", (-4, 0, -3 - run), (4, 6, -3))], limit
    red, _, blue = colour_at(rig.picture(EYE), (0.5, 3, -3 - run / 2))
    assert (red > blue + 40) == tinted


@pytest.mark.parametrize("up", ["y", "z"])
@pytest.mark.parametrize("winding", [(0, 1, 2), (0, 2, 1)])
def test_a_mesh_is_drawn_in_its_own_colour_exactly_where_rays_meet_it(rig, up, winding):
    rig.renderer.choose_quality(Quality.FAST)  # antialiasing would blend the pixels along its edges
    mesh = _core.Mesh([(-200, 0, -100), (300, 50, -200), (0, 300, 150)], [winding], [(20, 220, 20)])
    solid = Solid("mesh", mesh=mesh, at=(-1, 2, -5), scale=0.01, up=up, yaw=25, spin=10, move_by=(2, 0, 0))
    rig.store.solids, rig.store.time_ns, rig.max_slope = [solid], 700_000_000, 89
    picture, focal = rig.picture(EYE), SIZE[1] / 2 / math.tan(math.radians(35))
    drawn = (picture[..., 1] > 2 * picture[..., 2])[::4, ::4]
    rays = [[(x + 0.5 - 160, 90 - y - 0.5, -focal) for x in range(0, 320, 4)] for y in range(0, 180, 4)]
    met = np.array([[rig.store.raycast(EYE, ray, 50) is not None for ray in row] for row in rays])
    assert met.sum() > 30
    assert (drawn != met).sum() <= 2


@pytest.mark.parametrize("far", [0, 10_000_000])
def test_the_grid_marks_whole_metres_and_rides_on_a_mover(rig, far):
    def lines(time_ns):
        rig.store.time_ns = time_ns
        row = rig.picture((far + 0.5, 0.4, 0))[90, :, 1]
        across = (np.flatnonzero(row < 0.87 * row.max()) + 0.5 - 160) * 2 * math.tan(math.radians(35)) / 90
        return set(np.round(across + 0.5, 1))

    rig.store.solids = [Solid("box", (far - 9.3, -9, -3), (far + 9, 9, -2), move_by=(1, 0, 0))]
    assert lines(0) == {-1, 0, 1, 2}
    assert lines(300_000_000) == {-1.7, -0.7, 0.3, 1.3, 2.3}


def test_a_level_shows_beyond_the_render_distance(rig):
    bare = rig.picture(EYE)
    rig.store.solids = [Solid("box", (-90, -90, -510), (90, 90, -500))]
    assert abs(rig.picture(EYE) - bare)[90, 160].max() > 25


def test_the_smaller_of_two_flush_solids_shows_and_so_does_a_solid_in_the_ground(rig):
    rig.open(ChunkStore(flat=True))
    floor = Solid("box", (-20, -1, -40), (20, 0, 5), type=BlockType.BLUE)
    for solids in ([floor], [Solid("box", (-9, -1, -20), (9, 0, 2), type=BlockType.RED), floor]):
        rig.store.solids = solids
        strongest = rig.picture(EYE, 0, -40)[70:, 100:220].argmax(axis=2)
        assert set(strongest.flat) == {2 if len(solids) == 1 else 0}


def test_dragging_leaks_nothing_and_another_world_starts_clean(rig):
    def held_after(solids):
        rig.store.solids = solids
        rig.draw(EYE)
        return rig.renderer.gpu_bytes, len(rig.renderer._device._objects)

    bare = rig.picture(EYE)
    dragged = {held_after([Solid("stairs", (0, 0, -9), (1 + step, 2, -5), steps=5)]) for step in range(20)}
    assert len(dragged) == 1
    empty = held_after([])
    assert empty < held_after([Solid("box", (0, 0, -9), (1, 2, -5), type=BlockType.WATER)])
    rig.open(ChunkStore())
    assert (rig.picture(EYE) == bare).all()
    assert held_after([]) == empty


@pytest.mark.parametrize("rises", ["-z", "+x"])
def test_a_shadow_on_a_ramp_is_whole(rig, rises):
    rig.store.solids, eye = [Solid("ramp", (-4, -3, -4), (4, 3, 4), rises=rises, type=BlockType.SNOW)], (0, 4, 0)
    bare = rig.picture(eye, 0, -89.9)
    draw_shadow(rig.scene, rig.store, (0, 0.3, 0), 0.8)
    darkening = (bare - rig.picture(eye, 0, -89.9))[..., 0]
    assert min(darkening[90 + down, 160 + across] for across, down in ((9, 0), (-9, 0), (0, 9), (0, -9))) > 40


def test_the_view_is_under_water_inside_a_solid_of_water_wherever_that_has_moved():
    store = ChunkStore()
    store.solids = [Solid("box", (0, 0, 0), (2, 1.5, 2), type=BlockType.WATER, move_by=(0, 1, 0))]
    for store.time_ns, expected in (0, [True, False]), (10**9, [True, True]):
        assert [is_underwater(store, Camera(Vec3(1, y, 1))) for y in (1.49, 1.51)] == expected

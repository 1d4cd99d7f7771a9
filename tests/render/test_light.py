import itertools

import moderngl
import numpy as np
import pytest

from app import _core
from app.engine import BlockType, Camera, ChunkStore, Solid, Vec3
from app.render import Quality
from app.render.paint import EMPTY_TRIANGLE
from app.render.sun import AXES
from tests.render.conftest import SIZE
from tests.support import until

SUN = Vec3(*AXES[2])
DOWN = 0, -89.9
WHITE = BlockType.SNOW
CUBE = [(0, 1, 3), (0, 3, 2), (4, 6, 7), (4, 7, 5), (0, 4, 5), (0, 5, 1)]
CUBE += [(2, 3, 7), (2, 7, 6), (0, 2, 6), (0, 6, 4), (1, 5, 7), (1, 7, 3)]


def brightness(picture, point, eye, yaw, pitch):
    x, y, _ = map(int, Camera(Vec3(*eye), yaw, pitch).project(point, *SIZE))
    return np.median(picture[y - 2 : y + 3, x - 2 : x + 3].mean(axis=2))


def box_mesh(low, high):
    corners = list(itertools.product(*zip(low, high, strict=True)))
    return _core.Mesh(corners, CUBE, [(230, 230, 230)] * len(CUBE))


only_as_a_gpu = pytest.mark.parametrize("rig", ["gpu"], indirect=True)


def test_the_driver_chooses_the_quality_and_either_can_be_forced(rig):
    def edge_colours():
        return len(np.unique(rig.picture((0, 0, 0), 0, -45)[..., 2]))

    rig.scene.box((0, -3, -3), (1, 1, 0.001), (1, 0, 0), roll=20)
    assert rig.renderer.quality is (Quality.FAST if rig.renderer.software else Quality.HIGH)
    held = []
    for quality, smooth in [(Quality.FAST, False), (Quality.HIGH, True)] * 2:
        rig.renderer.choose_quality(quality)
        assert (edge_colours() > 3) == smooth
        held.append(rig.renderer.gpu_bytes)
    assert held[:2] == held[2:] and held[0] < held[1] / 4


@pytest.mark.parametrize("caster", ["cubes", "solid", "mover", "mesh", "figure"])
@pytest.mark.parametrize("far", [0, 10_000_000])
@only_as_a_gpu
def test_a_shadow_falls_along_the_sunlight_and_goes_with_its_caster(rig, caster, far):
    """The caster is out of view, and further toward the sun than the nearest map is deep."""
    middle, eye = Vec3(far + 16, 23, 12), (far, 6, 0)
    low, high = middle - Vec3(1, 1, 1), middle + Vec3(1, 1, 1)
    rig.store.fill((far - 12, -1, -9), (far + 12, -1, 9), WHITE)
    bare = rig.picture(eye, *DOWN)
    if caster == "cubes":
        rig.store.fill(low, middle, WHITE)
    elif caster == "figure":
        rig.scene.box(middle, (2, 2, 2), (1, 0, 0))
    elif caster == "mesh":
        rig.store.solids = [Solid("mesh", mesh=box_mesh((-1, -1, -1), (1, 1, 1)), at=tuple(middle))]
    elif caster == "solid":
        rig.store.solids = [Solid("box", tuple(low), tuple(high))]
    else:
        rig.store.solids = [Solid("box", (low.x, low.y, 51), (high.x, high.y, 53), move_by=(0, 0, -40))]
        assert (rig.picture(eye, *DOWN) == bare).all()
        rig.store.time_ns = 10**9
    rows, columns = np.nonzero((bare - rig.picture(eye, *DOWN))[..., 0] > 45)
    x, y, _ = Camera(Vec3(*eye), *DOWN).project(middle - SUN * (middle.y / SUN.y), *SIZE)
    assert (columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx((x, y), abs=1.5)
    rig.scene.clear()
    rig.store.solids = []
    rig.store.fill(low, middle, None)
    assert (rig.picture(eye, *DOWN) == bare).all()


@only_as_a_gpu
def test_a_shadow_starts_at_the_foot_of_its_wall_and_stays_still_as_the_eye_moves(rig):
    far = 10_000_000
    rig.store.solids = [
        Solid("box", (far - 9, -1, -9), (far + 9, 0, 9), type=WHITE),
        Solid("box", (far + 0.4, 0, -5), (far + 0.42, 0.5, 0.6), type=WHITE),
    ]
    eye = far + 0.2, 0.6, 0.4
    first = rig.picture(eye, *DOWN)
    assert brightness(first, (far + 0.37, 0, 0.13), eye, *DOWN) < 0.75 * first.mean(axis=2).max()
    pixel = 0.6 * np.tan(np.radians(35)) / 90
    for pixels in 1, 2, 5, 40:
        moved = rig.picture((eye[0] - pixels * pixel, *eye[1:]), *DOWN)
        assert (abs(moved[:, pixels : 150 + pixels] - first[:, :150]) > 8).mean() < 0.01


@pytest.mark.parametrize("distance", [3, 25, 90])
@only_as_a_gpu
def test_no_face_shades_itself_in_any_map(rig, distance):
    rig.config.render_distance = 48 if distance > 50 else 8
    for yaw, pitch in (0, 0), (-60, 20), (-100, 0), (25, 0), (10, 80):
        rig.scene.clear()
        rig.scene.box((0, 0, -distance), (distance, distance, 0.01), (1, 0, 0), yaw=yaw, pitch=pitch)
        rig.draw((0, distance / 4, 0), 0, -14)
        red = np.asarray(rig.renderer.screenshot(SIZE))[88:93, 157:164, 0].astype(int)
        assert abs(np.diff(red, axis=0)).max() <= 3 and abs(np.diff(red, axis=1)).max() <= 3


@pytest.mark.parametrize("made_of", ["cubes", "solids", "mesh"])
def test_a_closed_room_is_dim_but_for_the_player_s_light_until_its_roof_goes(rig, made_of):
    low, high, view = (-6, -1, -30), (6, 5, 6), ((0.3, 2, 0.3), 0, -25)
    rig.config.render_distance = 6
    if made_of == "cubes":
        rig.store.fill(low, high, WHITE)
        rig.store.fill((-5, 0, -29), (5, 4, 5), None)
    elif made_of == "mesh":
        rig.store.solids = [Solid("mesh", mesh=box_mesh((-6, 0, -30), high))]
    else:
        sides = [(low, (6, 0, 6)), (low, (-5.9, 5, 6)), (low, (6, 5, -29)), ((5, -1, -30), high), ((-6, -1, 5), high)]
        rig.store.solids = [Solid("box", *side, type=WHITE) for side in [*sides, ((-6, 4.9, -30), high)]]

    def floor():
        picture = rig.picture(*view)
        return [brightness(picture, (0.4, 0, z), *view) for z in (-1.6, -14.4)]

    near, far = floor()
    assert near > 110 and far < 0.7 * near
    if made_of == "cubes":
        rig.store.fill((-6, 5, -30), high, None)
    elif made_of == "mesh":
        rig.store.solids = [Solid("mesh", mesh=box_mesh(low, (6, 0, 6)))]
    else:
        rig.store.solids = rig.store.solids[:-1]
    until(lambda: floor()[1] > 1.8 * far)


def test_a_roof_of_solids_dims_the_ground_and_one_of_cubes_dims_a_solid(rig):
    view = (0.3, 2, 0.3), 0, -25
    for solid, cubes in itertools.permutations([((-20, -1, -25), (20, 0, 15)), ((-20, 9, -25), (20, 10, 15))]):
        rig.open(ChunkStore())
        rig.store.solids = [Solid("box", *solid, type=WHITE)]
        rig.store.fill(cubes[0], Vec3(*cubes[1]) - Vec3(1, 1, 1), WHITE)
        assert 60 < brightness(rig.picture(*view), (0.4, 0, -8.4), *view) < 135


@pytest.mark.parametrize("drop", [1, 2, 4, 8])
def test_a_landing_below_is_told_from_the_ledge_by_a_lip_and_by_its_tone(rig, drop):
    rig.store.fill((-9, -drop - 1, -30), (9, -drop - 1, 5), WHITE)
    rig.store.fill((-9, -drop, -2), (9, -1, 5), WHITE)
    view = (0.5, 1.6, 0.5), 0, -30
    _, edge, _ = map(int, Camera(Vec3(*view[0]), *view[1:]).project((0.5, 0, -2), *SIZE))
    rows = rig.picture(*view)[:, 120:200].mean(axis=(1, 2))
    landing, lip, ledge = rows[edge - 8 : edge - 2].mean(), rows[edge : edge + 3].min(), rows[edge + 8 :][:8].mean()
    assert lip < 0.8 * ledge
    assert landing < 0.96 * ledge


def test_nothing_is_compiled_once_the_quality_is_chosen(rig):
    def programs():
        return sum(isinstance(made, moderngl.Program) for made in rig.renderer._device._objects.values())

    before = programs()
    rig.store.solids = [
        Solid("box", (-9, 3, -20), (9, 4, 9)),
        Solid("box", (0, 0, -5), (1, 1, -4), type=BlockType.WATER),
    ]
    rig.scene._paint = EMPTY_TRIANGLE
    for rig.config.render_distance in 2, 6:
        rig.picture((0, 1, 0))
    assert programs() == before

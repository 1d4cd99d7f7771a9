import random

import numpy as np
import pytest
from PIL import Image

from app.engine import BlockType, Camera, ChunkStore, Vec3
from app.engine.paths import ASSETS
from app.render import Quality, is_underwater
from app.render.tiles import load_tiles
from assets.textures.paint import sheet
from tests.engine.rig import settle

EYE = 0.5, 1.5, 0.5


def middle(picture):
    return picture[len(picture) // 2, picture.shape[1] // 2]


def is_red(pixels):
    return pixels[..., 0] > 1.5 * pixels[..., 2]


@pytest.mark.parametrize(
    ("at", "yaw", "pitch"),
    [
        ((0, 1, -3), 0, 0),
        ((3, 1, 0), 90, 0),
        ((0, 1, 3), 180, 0),
        ((-3, 1, 0), -90, 0),
        ((0, 4, 0), 0, 89.9),
        ((0, -2, 0), 0, -89.9),
    ],
)
def test_a_placed_block_shows_from_each_side_and_goes_when_broken(rig, at, yaw, pitch):
    before = rig.picture(EYE, yaw, pitch)
    rig.store.set_block(*at, BlockType.RED)
    assert is_red(middle(rig.picture(EYE, yaw, pitch)))
    rig.store.set_block(*at, None)
    assert (rig.picture(EYE, yaw, pitch) == before).all()


def test_grass_is_green_on_top_and_at_the_upper_edge_of_its_sides(rig):
    rig.store.set_block(0, 1, -1, BlockType.GRASS)
    side = rig.picture(EYE)
    green = side[..., 1] > side[..., 0]
    assert green[3, 160] and not green[170, 160]
    red, green, _ = middle(rig.picture((0.5, 3, -0.5), 0, -89.9))
    assert green > red


def test_no_sky_leaks_between_quads_or_chunks(rig):
    """The inside of a rough red room, whose walls cross chunk borders and are cut into quads of many sizes."""
    rig.config.render_distance = 5  # nearer fog would turn its dimmest corners blue
    rig.store.fill((-14, -6, -14), (14, 8, 14), BlockType.RED)
    rig.store.fill((-13, -5, -13), (13, 7, 13), None)
    dice = random.Random(1)
    for _ in range(150):
        rig.store.set_block(dice.randint(-13, 13), dice.choice((-5, 7)), dice.randint(-13, 13), BlockType.RED)
    for _ in range(40):
        picture = rig.picture((dice.uniform(-3, 3), 1.3, dice.uniform(-3, 3)), dice.uniform(0, 360), dice.gauss(0, 30))
        assert is_red(picture).all()


@pytest.mark.parametrize(("quality", "share"), [(Quality.FAST, 0), (Quality.HIGH, 0.005)])
def test_the_picture_is_the_same_ten_million_blocks_out(rig, quality, share):
    """But for the very edges of shadows, whose maps' texels lie askew to the blocks."""
    rig.renderer.choose_quality(quality)
    pictures = []
    for far in 0, 10_000_800:  # a whole number of chunks, and of the clouds' period
        rig.open(ChunkStore())
        rig.store.fill((far - 9, -1, -far - 9), (far + 9, -1, -far + 9), BlockType.BRICK)
        rig.scene.clear()
        rig.scene.box((far + 0.25, 0.5, -far - 3.125), (1, 1, 1), (1, 0, 0), yaw=30)
        rig.scene.outline((far + 1.25, 0, -far - 3), (far + 2, 1, -far - 2), (0, 0, 0))
        pictures.append(rig.picture((far + 0.3125, 1.62, -far + 0.0625), 10, -20))
    assert is_red(pictures[0]).mean() > 0.3
    assert (pictures[0] != pictures[1]).mean() <= share


@pytest.mark.parametrize("distance", [3, 6])
def test_fog_closes_before_the_terrain_ends(rig, distance):
    rig.config.render_distance = distance
    sky = rig.picture((0.5, 20, 0.5), 0, -20)
    rig.open(ChunkStore())
    rig.store.fill((-120, -1, -120), (120, -1, 120), BlockType.RED)
    difference = abs(rig.picture((0.5, 20, 0.5), 0, -20) - sky).max(axis=2)[:, 160]
    first = np.flatnonzero(difference)[0]
    assert difference[first] < 25
    assert difference[-1] > 100


def test_water_shows_what_is_behind_it_from_both_sides_and_tints_the_view(rig):
    rig.store.fill((-4, -3, -4), (4, -3, 4), BlockType.RED)
    rig.store.fill((-1, 4, -1), (1, 4, 1), BlockType.RED)
    views = (EYE, 0, -89), ((0.5, -1, 0.5), 0, 89)
    dry = [middle(rig.picture(*view)) for view in views]
    rig.store.fill((-4, -2, -4), (4, -1, 4), BlockType.WATER)
    for view, bare in zip(views, dry, strict=True):
        red, _, blue = middle(rig.picture(*view))
        assert 60 < red < bare[0] and blue > bare[2] + 30
    under = (0.5, -1, 0.5), 0, -89
    assert middle(rig.picture(*under, underwater=True))[0] < middle(rig.picture(*under))[0] - 40


def test_the_water_surface_lies_below_the_top_of_its_cell(rig):
    rig.store.set_block(0, 0, -2, BlockType.WATER)
    rig.scene.box((0.5, 0.95, -1.5), (0.5, 0.02, 0.5), (1, 0, 0))
    assert middle(rig.picture((0.5, 3, -1.5), 0, -89.9))[2] < 10
    heights = 0.95, 0.85, -0.05
    assert [is_underwater(rig.store, Camera(Vec3(0.5, y, -1.5))) for y in heights] == [False, True, False]


def test_more_quads_than_one_call_reaches_give_the_same_picture(rig, monkeypatch):
    rig.open(ChunkStore(1))
    eye = tuple(rig.store.find_spawn()[0] + Vec3(0, 12, 0))
    whole = rig.picture(eye, pitch=-20)
    monkeypatch.setattr("app.render.terrain.MAX_QUADS", 256)
    for _ in range(2):
        assert np.array_equal(rig.picture(eye, pitch=-20), whole)


def test_terrain_survives_the_pool_growing(rig):
    rig.open(ChunkStore(1))
    spawn, yaw = rig.store.find_spawn()
    eye = spawn.x, spawn.y + 1.6, spawn.z
    before, held = rig.picture(eye, yaw, -60), rig.renderer.gpu_bytes
    rig.config.render_distance = 9
    rig.settle(eye)
    rig.config.render_distance = 3
    assert rig.renderer.gpu_bytes > held
    assert (rig.picture(eye, yaw, -60) == before).all()


def test_a_spent_budget_still_takes_one_mesh_and_leaves_the_rest(rig):
    rig.store.fill((-40, -1, -40), (40, -1, 40), BlockType.STONE)
    counts = settle(rig.streaming, EYE)
    taken = [rig.renderer.upload(rig.streaming, 0, lambda: None) for _ in range(counts.wanted)]
    assert (max(taken), sum(taken)) == (1, 36)


def test_each_block_has_its_own_icon_and_only_water_and_glass_are_translucent(rig):
    texture = rig.renderer.block_icons()
    assert texture.width == texture.height * len(BlockType)
    icons = np.frombuffer(texture.read(), np.uint8).reshape(texture.height, len(BlockType), -1, 4)
    assert len({icons[:, block.value].tobytes() for block in BlockType}) == len(BlockType)
    assert is_red(middle(icons[:, BlockType.RED.value].astype(int)))
    assert not icons[0, :, 0].any()
    translucent = {block for block in BlockType if load_tiles()[block.value, ..., 3].min() < 255}
    assert translucent == {BlockType.WATER, BlockType.GLASS}


def test_the_texture_sheet_is_what_its_code_paints():
    with Image.open(ASSETS / "textures" / "blocks.png") as saved:
        assert abs(np.asarray(saved) - sheet().astype(int)).max() <= 1

import itertools
import random

import pytest

from app.engine import BlockType, Scene
from app.games.optishoot.layout import HALF
from tests.engine.rig import LIVELY


def test_the_view_key_goes_through_all_three_and_only_first_person_hides_the_figure(alone):
    rig, boxes = alone(), {}
    for _ in range(3):
        rig.game.on_key("view")
        rig.frame()
        rig.game.draw(scene := Scene())
        boxes[rig.game.controller.perspective] = len(scene._figures), len(scene._boxes)
        assert scene._shadows
    assert boxes["behind"] == boxes["shoulder"] and boxes["behind"][0] == 1
    assert boxes["first_person"][0] == 0 < boxes["first_person"][1], "the weapon and the hands alone"


@pytest.mark.parametrize("view", ["behind", "shoulder", "first_person"])
def test_the_aim_stays_on_the_crosshair_of_a_camera_that_lags_bobs_and_dips(alone, view):
    rig = alone()
    rig.game.settings.update(LIVELY)
    rig.game.controller.perspective, rig.game.controller.pitch = view, -20
    rig.key("d", True)
    rig.key("space", True)
    for _ in range(40):
        rig.run(0.03)
        assert rig.game.camera.project(rig.player.aim_point(), 1280, 720)[:2] == pytest.approx((640, 360), abs=0.01)


def test_the_camera_is_never_in_a_wall(alone):
    rig, chance = alone(), random.Random(1)
    controller, camera, chunks = rig.game.controller, rig.game.camera, rig.game.chunks
    for _ in range(1500):
        x, z = (chance.randint(-HALF, HALF) + chance.choice((0.3, 0.5, 0.7)) for _ in "xz")  # often flush with a wall
        controller.teleport((x, rig.battle.arena.height(x, z, 0.29), z))
        controller.perspective = chance.choice(controller.PERSPECTIVES)
        controller.yaw, controller.pitch = chance.uniform(-180, 180), chance.uniform(-89, 89)
        controller.place_camera(camera)
        for offset in itertools.product((-0.03, 0.03), repeat=3):
            point = (at + by for at, by in zip(camera.position, offset, strict=True))
            assert chunks.get_block(*point) in (None, BlockType.WATER), (x, z, camera, controller.perspective)


def test_a_crouch_that_lowers_the_box_lowers_what_is_hit_and_the_muzzle(alone):
    rig = alone()
    rig.game.settings.crouch_height = 0.9
    rig.key("left_ctrl")
    rig.run(0.5)
    rig.game.chunks.fill((-1, 1, -1), (1, 1, 1), BlockType.STONE)
    rig.key("left_ctrl", False)
    rig.run(0.5)
    assert rig.player.bounds().high.y == pytest.approx(0.9)
    assert rig.player.muzzle(rig.game.camera.right()).y < 0.9

import pytest

from app.engine import BlockType, Scene, Solid


def test_clicks_place_against_the_face_and_break_it_again(play):
    play.say("/setblock 0 101 -4 brick")
    play.hold("mouse_right")
    assert play.block(0, 101, -3) is play.game.hotbar.block
    play.hold("mouse_left")
    assert (play.block(0, 101, -3), play.block(0, 101, -4)) == (None, BlockType.BRICK)
    assert play.sounds() == ["place", "step_wood", "break", "step_wood"]


def test_a_held_button_repeats_but_a_slow_click_does_not(play):
    play.say("/fill 0 101 -7 0 101 -2 brick")
    play.hold("mouse_left", seconds=0.26)
    assert [play.block(0, 101, z) for z in (-2, -3)] == [None, BlockType.BRICK]
    play.hold("mouse_left", seconds=0.7)
    assert [play.block(0, 101, z) for z in (-3, -4, -5, -6)] == [None, None, None, BlockType.BRICK]


@pytest.mark.parametrize("x", [0.5, 0.05, 0.99])
def test_no_solid_goes_inside_the_player_but_water_does(play, x):
    play.say(f"/tp {x} 100 0.5")
    play.game.camera.pitch = -89
    play.hold("mouse_right")
    assert play.block(0, 100, 0) is None
    play.game.hotbar.pick(BlockType.WATER)
    play.hold("mouse_right")
    assert play.block(0, 100, 0) is BlockType.WATER


def test_a_block_that_only_touches_the_body_may_be_placed(play):
    play.say("/tp 0.5 100 0.3")
    play.say("/setblock 0 101 -2 brick")
    play.hold("mouse_right")
    assert play.block(0, 101, -1) is BlockType.PLANKS


def test_a_block_may_go_over_a_crouching_body(play):
    play.say("/set crouch_height 0.9")
    play.say("/setblock 0 102 0 brick")
    play.game.camera.pitch = 89
    play.game.input.push("left_ctrl", True)
    play.run(0.5)
    play.hold("mouse_right")
    assert play.block(0, 101, 0) is BlockType.PLANKS


def test_bedrock_can_be_neither_broken_nor_picked(play):
    play.say("/setblock 0 101 -3 bedrock")
    play.hold("mouse_left")
    play.hold("mouse_middle")
    assert play.block(0, 101, -3) is BlockType.BEDROCK
    assert BlockType.BEDROCK not in play.game.hotbar.blocks


def test_digging_beside_water_leaves_no_dry_hole(play):
    play.say("/setblock 0 101 -3 sand")
    play.say("/setblock 0 102 -3 water")
    play.hold("mouse_left")
    assert play.block(0, 101, -3) is BlockType.WATER


def test_picking_selects_the_slot_that_has_the_block_or_fills_this_one(play):
    hotbar = play.game.hotbar
    play.say("/setblock 0 101 -3 ice")
    play.hold("mouse_middle")
    assert (hotbar.slot, hotbar.blocks.count(BlockType.ICE)) == (5, 1)
    play.say("/setblock 0 101 -3 snow")
    play.hold("mouse_middle")
    assert (hotbar.slot, hotbar.block) == (5, BlockType.SNOW)


def test_the_wheel_wraps_and_adds_up_a_trackpads_fractions(play):
    for notches, slot in ((1, 8), (-2, 1), (-0.6, 1), (-0.6, 2)):
        play.game.input.push_wheel(notches)
        play.run(0.04)
        assert play.game.hotbar.slot == slot


@pytest.mark.parametrize("screen", ["chat", "inventory"])
def test_a_screen_holds_the_body_and_takes_the_clicks(play, screen):
    play.say("/setblock 0 103 -3 brick")
    play.say("/tp 0.5 102 0.5")
    play.game.on_key(screen)
    records = play.hold("w", "mouse_left", seconds=0.2)
    assert {(record.gate, record.position) for record in records} == {(screen, (0.5, 102, 0.5))}
    assert play.block(0, 103, -3) is BlockType.BRICK


def test_the_target_is_outlined_and_debris_clears_away(play):
    play.say("/setblock 0 101 -3 brick")
    play.game.draw(aimed := Scene())
    play.hold("mouse_left")
    play.game.draw(broken := Scene())
    play.run(1)
    assert (len(aimed._lines), len(broken._lines), bool(broken._boxes), play.game.actors) == (1, 0, True, [])


def test_a_solid_is_built_on_but_never_broken_like_a_block(play):
    chunks = play.game.chunks
    chunks.solids = [Solid("ramp", (-2, 100, -4.5), (3, 104, -2.5))]
    before = chunks.revision
    play.hold("mouse_left")
    assert (chunks.revision, play.sounds()) == (before, [])
    play.hold("mouse_right")
    assert [z for z in range(-6, 0) if play.block(0, 101, z)] == [-4]

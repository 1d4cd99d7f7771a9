import numpy as np
import pytest

from app.engine import BlockType, Camera, Vec3
from app.games.figure import draw_figure
from app.games.optishoot.weapon_models import WEAPON_MODELS

RED = 1, 0, 0
EYE = 0, 0, 0


def reds(picture):
    return (picture[..., 0] > 100) & (picture[..., 2] < 60)


@pytest.mark.parametrize("scale", [1, 0.5])
@pytest.mark.parametrize("size", [(320, 180), (101, 177)])
def test_a_box_lands_where_the_camera_projects_it(rig, size, scale):
    rig.config.render_scale = scale
    rig.scene.box((3, 2, -4), (0.3, 0.3, 0.3), RED)
    rows, columns = np.nonzero(reds(rig.picture(EYE, 25, 10, size)))
    x, y, _ = Camera(Vec3(), 25, 10).project((3, 2, -4), *size)
    assert (columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx((x, y), abs=1.5)


@pytest.mark.parametrize("scale", [1, 0.5])
def test_a_view_in_a_corner_of_the_window_is_the_same_picture(ctx, rig, scale):
    rig.config.render_scale = scale
    rig.scene.box((3, 2, -4), (3, 3, 3), RED)
    alone = rig.picture(EYE, 25, 10, (200, 120))
    camera = Camera(Vec3(), 25, 10)
    ctx.clear()
    rig.renderer.draw(camera, rig.scene, (200, 120), rig.config, underwater=False, pump=lambda: None, corner=(96, 40))
    window = np.asarray(rig.renderer.screenshot((320, 180))).astype(int)
    assert (abs(window[20:140, 96:296] - alone) > 8).mean() < 0.002
    assert reds(window).sum() == reds(window[20:140, 96:296]).sum() > 0


def test_a_turned_box_points_the_way_a_camera_would(rig):
    rig.scene.box((0, 0, -6), (0.2, 0.2, 4), RED, yaw=60, pitch=30)
    tip = Vec3(0, 0, -6) + Camera(Vec3(), 60, 30).forward() * 1.9
    x, y, _ = Camera().project(tip, 320, 180)
    assert reds(rig.picture(EYE))[int(y), int(x)]


@pytest.mark.parametrize("distance", [1, 40])
def test_a_line_keeps_its_width_in_pixels(rig, distance):
    rig.scene.line([(0, -50, -distance), (0, 50, -distance)], RED, width=6)
    assert set(reds(rig.picture(EYE)).sum(axis=1)) == {6}


@pytest.mark.parametrize("on_top", [False, True])
def test_a_wall_hides_a_line_unless_it_is_on_top(rig, on_top):
    rig.store.fill((-9, -9, -3), (9, 9, -3), BlockType.BLUE)
    rig.scene.line(np.linspace((-1, 0, -5), (1, 0, -5), 10_000), RED, on_top=on_top)
    assert reds(rig.picture(EYE)).any() == on_top


def test_a_ghost_is_as_see_through_where_its_boxes_overlap(rig):
    rig.scene.box((0, 0, -3), (1, 1, 1), (*RED, 0.5))
    alone = rig.picture(EYE)
    rig.scene.box((0, 0, -3), (0.5, 0.5, 0.5), (*RED, 0.5))
    assert 100 < alone[90, 160, 2] < 150
    assert (rig.picture(EYE) == alone).all()


@pytest.mark.parametrize("places", [(0, 0, 0), (0, -0.1, -0.2), (-0.2, -0.1, 0), (-1.6, 0, -0.8)])
def test_ghosts_that_overlap_all_show_in_their_own_colours_and_a_wall_hides_them(rig, places):
    eye = 0, 1.2, 3

    def added_by_ghosts():
        rig.scene._ghosts.clear()
        bare = rig.picture(eye)
        for z, colour in zip(places, np.eye(3), strict=True):
            draw_figure(rig.scene, (z / 5, 0, z), 0, (*colour, 0.55), ghost=True)
        return rig.picture(eye) - bare

    rig.scene.box((0, 0, -6), (60, 60, 1), (0, 0, 0))
    added = added_by_ghosts()
    assert (added.min(axis=2) > 8).sum() > 40, "each shows through the others"
    for colour in range(3):
        assert (added[..., colour] > np.delete(added, colour, 2).max(axis=2) + 60).sum() > 20
    rig.scene.box((0, 0, 2), (9, 9, 0.1), (0, 0, 0))
    assert not added_by_ghosts().any()


def test_a_shadow_darkens_the_ground_within_its_radius(rig):
    rig.store.fill((-9, -3, -9), (9, -3, 9), BlockType.SNOW)
    bare = rig.picture(EYE, 0, -89.9)
    rig.scene.shadow((0, -2, 0), 0.5)
    darkening = (bare - rig.picture(EYE, 0, -89.9))[90, :, 0]
    assert darkening[160] > 60
    assert np.count_nonzero(darkening) == pytest.approx(64, abs=5)


@pytest.mark.parametrize(("height", "width"), [(1.8, 0.6), (0.9, 0.9), (3, 0.5)])
def test_the_figure_stands_on_its_position_and_is_as_tall_as_the_body(rig, height, width):
    def span(**pose):
        rig.scene.clear()
        bare = rig.picture((0, height / 2, 3 * height))
        draw_figure(rig.scene, (0, 0, 0), 90, RED, height=height, width=width, **pose)
        rows = np.flatnonzero((rig.picture((0, height / 2, 3 * height)) != bare).any(axis=(1, 2)))
        return rows[0], rows[-1]

    top, soles = span()
    assert (top, soles) == pytest.approx((68, 111), abs=3)
    crouched_top, crouched_soles = span(crouch=1, held=WEAPON_MODELS["rifle"])
    assert crouched_top > top + 5
    assert crouched_soles == pytest.approx(soles, abs=3)


def test_a_bad_shape_is_refused_and_adds_nothing(rig):
    bare = rig.picture(EYE)
    with pytest.raises(ValueError, match="a colour is"):
        rig.scene.box((0, 0, -3), (1, 1, 1), (1, 0))
    with pytest.raises(TypeError):
        rig.scene.box((0, 0, -3), (1, 1, "1"), RED)
    with pytest.raises(ValueError, match="three numbers"):
        rig.scene.line([(0, 0), (1, 1)], RED)
    rig.scene.line([], RED)
    assert (rig.picture(EYE) == bare).all()


def test_resizing_and_changing_worlds_leave_no_gl_objects_behind(rig, ctx):
    def cycle():
        for size, scale in ((320, 180), 0.5), ((0, 0), 0.5), ((1, 1), 0.25), ((200, 0), 1), ((99, 77), 0.7):
            rig.config.render_scale = scale
            rig.renderer.clear_chunks()
            rig.draw(EYE, size=size)
        return rig.renderer.gpu_bytes, len(rig.renderer._device._objects)

    draw_figure(rig.scene, (0, 0, -3), 0, RED)
    rig.scene.outline((0, 0, -3), (1, 1, -2), RED)
    target = ctx.fbo
    assert cycle() == cycle() == cycle()
    assert ctx.fbo is target

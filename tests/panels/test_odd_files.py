"""Files that are sound but unusual, in the panels that show them."""

import os
import sys
from contextlib import closing

import imgui
import pytest

from app.engine import GameLoop
from app.games.base import Launch
from app.games.sandbox import Sandbox
from panels.sandbox.worlds import WorldsPage

pytestmark = pytest.mark.usefixtures("imgui_context")


def vertices_of(draw):
    for _ in range(3):  # a window that fits its content is hidden at first
        imgui.new_frame()
        draw()
        imgui.render()
    return imgui.get_draw_data().total_vtx_count


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every file name is valid text")
def test_a_world_whose_name_is_not_utf8_is_listed():
    with closing(Sandbox(Launch(terrain="flat", world="mine"))) as game:
        GameLoop(game)
        alone = vertices_of(WorldsPage(game, None, None).draw)
        game.save.path.with_stem(os.fsdecode(b"caf\xe9")).touch()
        assert vertices_of(WorldsPage(game, None, None).draw) > alone

"""The crosshair, the hotbar and a line of status."""

from typing import Any

import imgui

from app.games.sandbox import Sandbox
from app.games.sandbox.hotbar import SLOTS
from panels import theme, widgets
from panels.context import Focus, Host, Viewport
from panels.sandbox.slots import block_name, draw_icon
from panels.theme import packed, px

HEIGHT = 88
"""What the hotbar and its caption take from the bottom of the free area, before scaling."""


class Hud:
    def __init__(self, game: Sandbox, viewport: Viewport, focus: Focus, host: Host) -> None:
        self._game, self._viewport, self._focus, self._host = game, viewport, focus, host

    def draw(self) -> None:
        if self._game.gate() == "inventory" or self._viewport.detached:
            return
        canvas = imgui.get_background_draw_list()
        self._draw_crosshair(canvas)
        if not self._focus.on_panels:  # the ghost has its caption there
            self._draw_hotbar(canvas)

    def _draw_crosshair(self, canvas: Any) -> None:
        x, y = map(round, self._viewport.free.centre)
        arm, half = round(px(8)), max(1, round(px(1)))
        for grow, colour in ((1, packed(theme.SHADOW, 0.6)), (0, packed(theme.WHITE))):
            long, thin = arm + grow, half + grow
            canvas.add_rect_filled(x - long, y - thin, x + long, y + thin, colour)
            canvas.add_rect_filled(x - thin, y - long, x + thin, y + long, colour)

    def _draw_hotbar(self, canvas: Any) -> None:
        viewport, hotbar = self._viewport, self._game.hotbar
        free, pad = viewport.free, round(px(3))
        side = int(max(8, min(px(46), (free.width - px(16)) / SLOTS)))
        width = side * SLOTS
        left = round(free.centre[0] - width / 2)
        top = round(free.bottom - px(12) - side)
        canvas.add_rect_filled(
            left - pad, top - pad, left + width + pad, top + side + pad, packed(theme.BACKDROP, 0.62), px(8)
        )
        x = left + hotbar.slot * side
        canvas.add_rect_filled(x, top, x + side, top + side, packed(theme.WHITE, 0.2), px(6))
        canvas.add_rect(x, top, x + side, top + side, packed(theme.WHITE), px(6), thickness=px(2))
        icons = self._host.block_icons
        for slot, block in enumerate(hotbar.blocks):
            draw_icon(canvas, icons, block, left + slot * side, top, side)
        self._draw_captions(canvas, left, left + width, top - px(7))

    def _draw_captions(self, canvas: Any, left: float, right: float, y: float) -> None:
        game = self._game
        widgets.shadowed_text(canvas, (left + right) / 2, y, block_name(game.hotbar.block), anchor=(0.5, 1))
        if game.player.flying:
            widgets.shadowed_text(canvas, left, y, "Flying", anchor=(0, 1))
        if game.save.problem:
            widgets.shadowed_text(canvas, right, y, "Not saving", theme.WARNING, anchor=(1, 1))

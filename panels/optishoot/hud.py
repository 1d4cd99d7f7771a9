"""The HUD: timer and score, health, ammunition and the keys that start a round."""

import math
from typing import Any

import imgui

from app.games.optishoot import OptiShoot
from app.games.optishoot.results import MODES
from app.games.optishoot.rounds import Round
from panels import theme, widgets
from panels.context import Focus, KeyLabel, Viewport
from panels.optishoot.sights import draw_sights
from panels.optishoot.weapons import weapon_title
from panels.theme import FontName, packed, px
from panels.widgets.rect import Rect

_MARGIN, _CARD_HEIGHT, _CARD_WIDTH = 12, 58, 176
_SCOREBOARD_HEIGHT = 66
_HURT_SECONDS = 0.45


def draw_hud(game: OptiShoot, viewport: Viewport, focus: Focus, key_label: KeyLabel) -> None:
    canvas, free = imgui.get_background_draw_list(), viewport.free
    if viewport.detached:
        return
    if game.result:
        canvas.add_rect_filled(*free, packed(theme.SHADOW, 0.7))
        if focus.on_panels:
            with widgets.plate("over", *free.centre, (0.5, 0.5)):
                widgets.text("The round is over", font="large")
                widgets.key_hint(key_label("panels"), "shows the results")
        return
    draw_combat(game, viewport, key_label)
    if free.width < px(200):
        return
    if game.round:
        _way_out(viewport, key_label, canvas)
    else:
        _invitation(viewport, key_label)


def draw_combat(game: OptiShoot, viewport: Viewport, key_label: KeyLabel) -> None:
    """The part that a playtest's tester sees too."""
    canvas, free = imgui.get_background_draw_list(), viewport.free
    _hurt_edges(viewport, game, canvas)
    draw_sights(viewport, game, canvas)
    if free.width < px(200):
        return
    width = min(px(_CARD_WIDTH), (free.width - 3 * px(_MARGIN)) / 2)
    top, bottom = free.bottom - px(_MARGIN + _CARD_HEIGHT), free.bottom - px(_MARGIN)
    _health(game, canvas, Rect(free.left + px(_MARGIN), top, free.left + px(_MARGIN) + width, bottom))
    _ammunition(key_label, game, canvas, Rect(free.right - px(_MARGIN) - width, top, free.right - px(_MARGIN), bottom))
    if game.round:
        _scoreboard(viewport, canvas, game.round)
        _announcement(viewport, game, canvas, game.round)


def _write(
    canvas: Any, x: float, y: float, words: str, font: FontName, colour: theme.Colour = theme.WHITE, across: float = 0
) -> None:
    """`across` is the share of the text that lies left of `x`."""
    imgui.push_font(theme.font(font))
    canvas.add_text(round(x - imgui.calc_text_size(words).x * across if across else x), round(y), packed(colour), words)
    imgui.pop_font()


def _card(canvas: Any, card: Rect, share: float, colour: theme.Colour) -> None:
    """A plate with a gauge along its foot."""
    canvas.add_rect_filled(*card, packed(theme.PANEL, 0.8), px(7))
    left, right, top, bottom = card.left + px(10), card.right - px(10), card.bottom - px(16), card.bottom - px(10)
    canvas.add_rect_filled(left, top, right, bottom, packed(theme.HOVERED), px(2))
    if share > 0:
        canvas.add_rect_filled(left, top, left + (right - left) * min(share, 1), bottom, packed(colour), px(2))


def _health(game: OptiShoot, canvas: Any, card: Rect) -> None:
    share = game.player.health / game.player.full_health
    _card(canvas, card, share, theme.GOOD if share > 0.6 else theme.WARNING if share > 0.3 else theme.ERROR)
    _write(canvas, card.left + px(10), card.top + px(14), "Health", "body", theme.MUTED)
    _write(canvas, card.right - px(10), card.top + px(7), str(math.ceil(game.player.health)), "large", across=1)


def _ammunition(key_label: KeyLabel, game: OptiShoot, canvas: Any, card: Rect) -> None:
    player, gun = game.player, game.player.gun
    share = gun.reload_progress if gun.reloading else gun.ammo / gun.weapon.magazine
    _card(canvas, card, share, theme.WARNING if gun.reloading or share <= 0.25 else theme.ACCENT)
    name = "Reloading" if gun.reloading else widgets.shortened(weapon_title(player.weapon_name), card.width * 0.45)
    _write(canvas, card.left + px(10), card.top + px(14), name, "body", theme.WARNING if gun.reloading else theme.MUTED)
    _write(canvas, card.right - px(10), card.top + px(7), f"{gun.ammo}/{gun.weapon.magazine}", "large", across=1)
    side, count = px(22), len(game.weapon_set.weapons)
    for slot, name in enumerate(game.weapon_set.weapons, 1):
        left, top = card.right - side - (count - slot) * (side + px(4)), card.top - side - px(4)
        in_hand = name == player.weapon_name
        fill = packed(theme.ACCENT_DIM) if in_hand else packed(theme.PANEL, 0.8)
        canvas.add_rect_filled(left, top, left + side, top + side, fill, px(4))
        key = key_label(f"weapon_{slot}")[:2] if f"weapon_{slot}" in game.keys else "·"
        canvas.add_text(
            left + px(11 - 3.6 * len(key)), top + px(2), packed(theme.WHITE if in_hand else theme.MUTED), key
        )


def _scoreboard(viewport: Viewport, canvas: Any, current: Round) -> None:
    x, top = viewport.free.centre[0], viewport.hud_top
    left = min(max(current.length - current.elapsed, 0), current.length)
    card = Rect(x - px(135), top, x + px(135), top + px(_SCOREBOARD_HEIGHT))
    _card(canvas, card, left / current.length, theme.ERROR if left < 5 else theme.ACCENT)
    minutes, seconds = divmod(math.ceil(left - 1e-6), 60)
    record = ("Kills / deaths", f"{current.kills} / {current.deaths}")
    columns = (
        (-88, "Score", str(current.score)),
        (0, MODES[current.mode], f"{minutes}:{seconds:02}"),
        (88, *(record if current.mode == "fight" else ("Targets", str(current.kills)))),
    )
    for offset, name, value in columns:
        _write(canvas, x + px(offset), top + px(4), name, "small", theme.MUTED, 0.5)
        _write(canvas, x + px(offset), top + px(19), value, "large", across=0.5)


def _way_out(viewport: Viewport, key_label: KeyLabel, canvas: Any) -> None:
    x, top = viewport.free.centre[0], viewport.hud_top + px(_SCOREBOARD_HEIGHT)
    if top + px(50) < viewport.free.centre[1]:  # or it would sit on the crosshair
        imgui.push_font(theme.font("small"))
        words = f"{key_label('leave_round')} leaves the round"
        half = imgui.calc_text_size(words).x / 2 + px(8)
        canvas.add_rect_filled(x - half, top + px(3), x + half, top + px(23), packed(theme.PANEL, 0.8), px(5))
        _write(canvas, x, top + px(5), words, "small", theme.TEXT, 0.5)
        imgui.pop_font()


def _announcement(viewport: Viewport, game: OptiShoot, canvas: Any, current: Round) -> None:
    if not game.player.alive:
        wait = game.rules.settings.respawn_time - (game.battle.now - game.player.hurt_at)
        words = f"Back in {max(math.ceil(wait), 1)}"
    elif current.elapsed < 0.6:
        words = "Go" if current.running else str(math.ceil(-current.elapsed - 1e-6))
    else:
        return
    imgui.push_font(theme.font("title"))
    free = viewport.free
    widgets.shadowed_text(canvas, free.centre[0], free.top + free.height * 0.36, words, anchor=(0.5, 0.5))
    imgui.pop_font()


def _invitation(viewport: Viewport, key_label: KeyLabel) -> None:
    with widgets.plate("practice", viewport.free.centre[0], viewport.hud_top, (0.5, 0)):
        if viewport.free.width > px(400):
            widgets.text("Free practice", font="bold")
            imgui.same_line(spacing=px(14))
        widgets.key_hint(key_label("drill"), "target drill")
        imgui.same_line(spacing=px(14))
        widgets.key_hint(key_label("fight"), "bot fight")


def _hurt_edges(viewport: Viewport, game: OptiShoot, canvas: Any) -> None:
    player, (left, top, right, bottom) = game.player, viewport.free
    strength = 1 - (game.battle.now - player.hurt_at) / _HURT_SECONDS if player.alive else 1.6
    if strength > 0 and player.health < player.full_health:
        opacity = strength * (0.55 - 0.35 * player.health / player.full_health)
        red, clear, band = packed(theme.WOUND, round(opacity, 2)), packed(theme.WOUND, 0), (bottom - top) * 0.16
        canvas.add_rect_filled_multicolor(left, top, right, top + band, red, red, clear, clear)
        canvas.add_rect_filled_multicolor(left, bottom - band, right, bottom, clear, clear, red, red)
        canvas.add_rect_filled_multicolor(left, top, left + band, bottom, red, clear, clear, red)
        canvas.add_rect_filled_multicolor(right - band, top, right, bottom, clear, red, red, clear)

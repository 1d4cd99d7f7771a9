"""The part of the HUD that follows the view: crosshair, hit markers, damage direction and marks on opponents."""

import math
from typing import Any

import imgui

from app.games.optishoot import OptiShoot
from app.games.optishoot.battle import bearing
from app.games.optishoot.fighters import Fighter
from app.games.optishoot.game import Report
from app.games.optishoot.targets import Target
from panels import theme, widgets
from panels.context import Viewport
from panels.theme import packed, px

_MARKER_SECONDS, _NUMBER_SECONDS, _ARC_SECONDS, _BAR_SECONDS = 0.25, 0.7, 1.2, 3.0


def draw_sights(viewport: Viewport, game: OptiShoot, canvas: Any) -> None:
    (x, y), now = map(round, viewport.free.centre), game.battle.now
    for opponent in game.battle.opponents:
        if game.round and isinstance(opponent, Target):
            _point_out(viewport, game, canvas, opponent)
        elif game.round and opponent.alive:
            _tag(viewport, game, canvas, opponent)
        if opponent.exposed and now - opponent.hurt_at < _BAR_SECONDS:
            _health_bar(viewport, game, canvas, opponent)
    recent = [report for report in game.reports if now - report.at < _ARC_SECONDS]
    for report in {report.hit.shot.shooter: report for report in recent if report.hit.victim is game.player}.values():
        _damage_arc(viewport, game, canvas, report)
    dealt = [report for report in recent if report.hit.victim is not game.player]
    for victim, report in {report.hit.victim: report for report in dealt}.items():
        _number(viewport, game, canvas, report, sum(one.hit.damage for one in dealt if one.hit.victim is victim))
    if dealt and now - dealt[-1].at < _MARKER_SECONDS:
        _hit_marker(canvas, x, y, dealt[-1], (now - dealt[-1].at) / _MARKER_SECONDS)
    if game.player.alive:
        _crosshair(viewport, game, canvas, x, y)


def _crosshair(viewport: Viewport, game: OptiShoot, canvas: Any, x: float, y: float) -> None:
    """Its gap is the cone that shots may land in."""
    player = game.player
    spread = math.tan(math.radians(min(player.spread, 60))) / math.tan(math.radians(game.camera.zoomed_fov) / 2)
    near = round(px(3) + min(spread, 0.8) * viewport.free.height / 2)
    far, half = near + px(8), max(round(px(1)), 1)
    arms = (-far, -half, -near, half), (near, -half, far, half), (-half, -far, half, -near), (-half, near, half, far)
    shadow, white = packed(theme.SHADOW), packed(theme.WHITE)
    for left, top, right, bottom in (*arms, (-half, -half, half, half)):
        canvas.add_rect_filled(x + left - 1, y + top - 1, x + right + 1, y + bottom + 1, shadow)
        canvas.add_rect_filled(x + left, y + top, x + right, y + bottom, white)
    if player.gun.reloading:
        canvas.path_arc_to(x, y, px(26), -math.pi / 2, -math.pi / 2 + math.tau * player.gun.reload_progress, 28)
        canvas.path_stroke(packed(theme.WARNING), thickness=px(3))
    if (blocked := player.obstruction()) and (spot := viewport.project(blocked)):
        red = packed(theme.ERROR)
        canvas.add_circle(spot[0], spot[1], px(8), red, 16, px(2))
        canvas.add_line(spot[0] - px(5.5), spot[1] + px(5.5), spot[0] + px(5.5), spot[1] - px(5.5), red, px(2))


def _hit_marker(canvas: Any, x: float, y: float, report: Report, age: float) -> None:
    colour = packed(_colour(report), round(1 - age**2, 1))
    near, far = px(8 + 4 * age), px((21 if report.hit.killed else 16) + 4 * age)
    for across in (-1, 1):
        for down in (-1, 1):
            canvas.add_line(x + across * near, y + down * near, x + across * far, y + down * far, colour, px(2.5))


def _colour(report: Report) -> theme.Colour:
    return theme.ERROR if report.hit.killed else theme.WARNING if report.hit.head else theme.WHITE


def _number(viewport: Viewport, game: OptiShoot, canvas: Any, report: Report, damage: float) -> None:
    age = (game.battle.now - report.at) / _NUMBER_SECONDS
    if age < 1 and (spot := viewport.project(report.source)):
        words, colour = (f"+{report.points}", theme.GOOD) if report.points else (f"{damage:.0f}", _colour(report))
        imgui.push_font(theme.font("large" if report.points else "bold"))
        faded = theme.faded(colour, round(min(2.5 - 2.5 * age, 1), 1))
        widgets.shadowed_text(canvas, spot[0] + px(28), spot[1] - px(22 + 26 * age), words, faded, (0, 0.5))
        imgui.pop_font()


def _damage_arc(viewport: Viewport, game: OptiShoot, canvas: Any, report: Report) -> None:
    """Up is ahead."""
    angle = math.radians(bearing(report.source - game.player.centre)[0] - game.camera.yaw - 90)
    colour = packed(theme.ERROR, round(1 - ((game.battle.now - report.at) / _ARC_SECONDS) ** 2, 1))
    (x, y), radius = viewport.free.centre, min(px(105), viewport.free.height * 0.3)
    canvas.path_arc_to(x, y, radius, angle - 0.33, angle + 0.33, 12)
    canvas.path_stroke(colour, thickness=px(7))
    _arrow(canvas, x + math.cos(angle) * (radius + px(6)), y + math.sin(angle) * (radius + px(6)), angle, colour)


def _health_bar(viewport: Viewport, game: OptiShoot, canvas: Any, opponent: Fighter) -> None:
    centre = opponent.centre
    if spot := viewport.project((centre.x, opponent.bounds().high.y + 0.3, centre.z)):
        left, top, width = spot[0] - px(20), spot[1] - px(6), px(40)
        canvas.add_rect_filled(left - 1, top - 1, left + width + 1, top + px(4) + 1, packed(theme.SHADOW))
        filled = width * opponent.health / opponent.full_health
        canvas.add_rect_filled(left, top, left + filled, top + px(4), packed(theme.ERROR))


def _point_out(viewport: Viewport, game: OptiShoot, canvas: Any, target: Target) -> None:
    """An arrow over a target in view, through cover too, or at the side to turn to."""
    free, centre = viewport.free, target.centre
    colour = packed((*target.colour, 1.0))
    spot = viewport.project((centre.x, target.placement.ground.y + 2.8, centre.z))
    if spot and free.left < spot[0] < free.right and free.top < spot[1] < free.bottom:
        _arrow(canvas, spot[0], spot[1] - px(16), math.pi / 2, colour)
        return
    angle = math.radians(bearing(centre - game.camera.position)[0] - game.camera.yaw - 90)
    (x, y), radius = free.centre, min(px(150), free.height * 0.375)
    _arrow(canvas, x + math.cos(angle) * radius, y + math.sin(angle) * radius, angle, colour)


def _tag(viewport: Viewport, game: OptiShoot, canvas: Any, bot: Fighter) -> None:
    """An arrow over a bot, which gives nothing away: cover hides it too."""
    centre, camera = bot.centre, game.camera
    spot = viewport.project((centre.x, bot.bounds().high.y + 0.3, centre.z))
    if spot and game.battle.arena.in_sight(camera.position, centre):
        _arrow(canvas, spot[0], spot[1] - px(20), math.pi / 2, packed((*bot.colour, 1.0)))


def _arrow(canvas: Any, x: float, y: float, angle: float, colour: int) -> None:
    dx, dy = math.cos(angle) * px(7), math.sin(angle) * px(7)
    corners = x + dx * 1.6, y + dy * 1.6, x - dy, y + dx, x + dy, y - dx
    canvas.add_triangle_filled(*corners, colour)
    canvas.add_triangle(*corners, packed(theme.SHADOW, (colour >> 24) / 255), 1)

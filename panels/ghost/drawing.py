"""Trails, their marks and their figures, in the world."""

from app.engine import Scene, Vec3, World
from app.games.ghost_figure import draw_ghost
from app.tuning.replay.trails import Jump
from panels import theme
from panels.context import Viewport
from panels.ghost.review import Review
from panels.ghost.trail_styles import StyledTrail, styled_trails
from panels.widgets.move_styles import MOVE_COLOURS, move_words

_MARKED_JUMPS, _MARKED_MOVES = 6, 12
_BAND_POINTS = 12
_EDGE = theme.faded(theme.BACKDROP, 0.55)


def draw_review(viewport: Viewport, world: World, review: Review, scene: Scene) -> None:
    if not review.active or review.set_aside or review.ghosts.played.still:
        return
    ghosts = review.ghosts
    played, now, *pinned = styled_trails(ghosts)
    for styled in (played, now, *pinned):
        # A ghost that keeps to the played path is a stripe down its middle.
        apart = styled is played or ghosts.parts(styled.trail)
        if apart:
            _draw_moves(scene, viewport.scale, styled)
        draw_trail(scene, viewport.scale, styled, 4.5 if apart else 2, edged=apart)
        if apart:
            compared = ghosts.jump and styled.trail.jump_near(ghosts.jump)
            for jump in {*styled.trail.jumps[-_MARKED_JUMPS:], *filter(None, [compared])}:
                _draw_marks(scene, styled, jump)
            if compared:
                _label(scene, styled, compared, first=styled is played)
        if styled is not played or ghosts.parts(now.trail):
            draw_ghost(scene, viewport.camera.position, world.chunks, styled.trail, styled.colour, review.at)


def draw_trail(scene: Scene, scale: float, styled: StyledTrail, width: float, *, edged: bool) -> None:
    colour = styled.colour
    for lines, pixels in ((styled.trail.lines, width), (styled.trail.tail, width * 0.6)):
        for line in lines:
            if edged:
                scene.line(line, theme.faded(_EDGE, colour[3]), (pixels + 2.5) * scale)
                scene.line(line, theme.faded(colour, 0.3), 2 * scale, on_top=True)
            scene.line(line, colour, pixels * scale)


def _draw_moves(scene: Scene, scale: float, styled: StyledTrail) -> None:
    """A band along each move and a bead where it begins, in its colour on the timeline."""
    trail = styled.trail
    for name, start, end in trail.moves[-_MARKED_MOVES:]:
        colour = MOVE_COLOURS[name]
        end = min([end, *(at - 1 for at in trail.path.breaks if at > start)])
        points = [trail.pose(start + (end - start) * n / _BAND_POINTS).position for n in range(_BAND_POINTS + 1)]
        scene.line(points, theme.faded(colour, 0.75), 15 * scale)
        scene.box(points[0], (0.24, 0.24, 0.24), colour, 45)
        if not styled.pin:
            scene.label(points[_BAND_POINTS // 3], move_words(name), colour)


def _draw_marks(scene: Scene, styled: StyledTrail, jump: Jump) -> None:
    """A post at the take-off, a diamond at the apex and a pad at the landing. A move has only the pad."""
    trail, colour = styled.trail, styled.colour
    if not jump.move:
        scene.box(trail.pose(jump.take_off).position, (0.16, 0.36, 0.16), colour)
        scene.box(trail.pose(jump.apex).position, (0.2, 0.2, 0.2), colour, 45, 35, 45)
    if jump.landing is not None:
        scene.box(trail.pose(jump.landing).position, (0.55, 0.1, 0.55), colour)


def _label(scene: Scene, styled: StyledTrail, jump: Jump, *, first: bool) -> None:
    trail, colour = styled.trail, styled.colour
    apex, distance, airtime = trail.measure(jump)
    if jump.move and jump.landing is not None:
        words = f"{styled.name[:20]}  {distance:.2f} m in {airtime:.2f} s"
        scene.label(trail.pose(jump.landing).position, words, colour)
        return
    start, top = Vec3(*trail.pose(jump.take_off).position), Vec3(*trail.pose(jump.apex).position)
    scene.label(top, f"{styled.name[:20]}  {apex:.2f} m", colour)
    if styled.pin:
        return
    scene.line((top, (top.x, start.y, top.z)), theme.faded(colour, 0.5), 1.5)
    if first:
        scene.label(start, "take-off", colour)
    if jump.landing is not None:
        end = Vec3(*trail.pose(jump.landing).position)
        scene.label(end, f"{distance:.2f} m in {airtime:.2f} s", colour)

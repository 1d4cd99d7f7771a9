"""Running a stretch again, live, beside its ghosts."""

import imgui

from app.engine import Scene
from app.engine.keys import BODY_KEYS
from app.games.ghost_figure import draw_ghost
from app.tuning.replay.ghosts import Ghosts
from panels import theme, widgets
from panels.context import HUD_ROW, PanelContext
from panels.ghost.drawing import draw_trail
from panels.ghost.trail_styles import StyledTrail, styled_trails
from panels.theme import px

_LINGER_STEPS = 3000


class Race:
    """The ghosts set off with the player's first key and keep the player's time, through pauses and slow motion."""

    def __init__(self, context: PanelContext, ghosts: Ghosts) -> None:
        self._context, self._ghosts = context, ghosts
        self._trails: list[StyledTrail] = []
        self._raced = self._awaited = False
        self._line = 0
        """The moment of the stretch at which the played body first moved."""
        self._set_off: int | None = None

    @property
    def _step(self) -> int:
        return self._line + (0 if self._set_off is None else self._ghosts.buffer.steps - self._set_off)

    @property
    def invited(self) -> bool:
        """Until ghosts have been asked for, a stray key must not whisk the player away."""
        return self._raced or bool(self._ghosts.pins)

    def on_key(self) -> None:
        if self.invited or self._context.focus.on_panels:
            self.start()
        else:
            self._context.notices.post("To race, first pin a preset or press Race in the Ghost panel.")

    def start(self) -> None:
        """During a race, runs the same one again."""
        context, ghosts = self._context, self._ghosts
        if context.world.controller is None or not ghosts.buffer.steps:
            context.notices.post("There is nothing to race yet. Run and jump first.")
            return
        if self._trails:
            self._line_up()
        else:
            ghosts.update()
            self._awaited = True
            self.update()

    def _line_up(self) -> None:
        context, ghosts = self._context, self._ghosts
        played, *others = styled_trails(ghosts)
        self._trails = [played, *(styled for styled in others if styled.pin or ghosts.parts(styled.trail))]
        self._line, self._set_off = played.trail.path.moving[0], None
        self._raced = True
        ghosts.resume(self._line)
        context.focus.to_game()

    def update(self) -> None:
        if self._awaited:
            self._ghosts.poll()
            if not self._ghosts.behind:
                self._awaited = False
                self._line_up()
        if not self._trails:
            return
        context = self._context
        if context.focus.on_panels or self._step > max(one.trail.path.last for one in self._trails) + _LINGER_STEPS:
            self._trails = []
        elif self._set_off is None and any(map(context.world.input.held, BODY_KEYS)):
            self._set_off = self._ghosts.buffer.steps
        elif self._set_off is None:
            self._ghosts.hold_movers()

    def draw(self, scene: Scene) -> None:
        viewport = self._context.viewport
        for styled in self._trails:
            draw_trail(scene, viewport.scale, styled, 2, edged=False)
            draw_ghost(
                scene, viewport.camera.position, self._context.world.chunks, styled.trail, styled.colour, self._step
            )
            x, y, z = styled.trail.pose(self._step).position
            scene.label((x, y + styled.trail.height + 0.3, z), styled.name[:20], styled.colour)

    def draw_hud(self) -> None:
        if not (self._trails or self._awaited):
            return
        context = self._context
        with widgets.plate("race", context.viewport.free.right - px(8), context.viewport.hud_top + px(HUD_ROW), (1, 0)):
            widgets.text("Race", theme.ORANGE, "bold")
            imgui.same_line(spacing=px(10))
            if self._awaited:
                widgets.text("Getting the ghosts ready…")
            elif self._set_off is None:
                widgets.text("The ghosts set off when you do.")
            else:
                widgets.text(f"{(self._step - self._line) / 1000:.1f} s")
                imgui.same_line(spacing=px(14))
                widgets.key_hint(context.key_label("race"), "start over")

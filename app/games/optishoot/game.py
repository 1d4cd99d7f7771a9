"""The world that ties the player, the battle and the rounds together."""

import math
from collections import deque
from types import MappingProxyType
from typing import NamedTuple

from app.engine import FrameRecord, Key, PhysicsSettings, Scene, ThirdPersonController, Vec3
from app.engine.vec import triple
from app.games.base import GAME_DEFAULTS, Game, Launch
from app.games.footsteps import Footsteps
from app.games.optishoot.arena import Arena, build
from app.games.optishoot.battle import Battle, Hit
from app.games.optishoot.fighters import Fighter
from app.games.optishoot.layout import SPAWN
from app.games.optishoot.modes import Drill, Fight, Mode, Practice, Stage
from app.games.optishoot.player import PlayerSoldier
from app.games.optishoot.results import MODES, Result, RoundSetup
from app.games.optishoot.rounds import Round
from app.games.optishoot.routes import Routes
from app.games.optishoot.settings import RoundRules
from app.games.optishoot.stored_rounds import StoredRounds
from app.games.optishoot.weapon_set import WeaponSet
from app.tuning.editing.settings_document import SettingsDocument
from app.tuning.editing.values import differences, show

_SAFE_SECONDS = 1.5  # after a respawn, since bots may be standing around the spawn
_REST_SECONDS, _HEALING = 4.0, 0.25  # health returns after this long unhurt, by this share a second


def default_settings() -> PhysicsSettings:
    return PhysicsSettings(**GAME_DEFAULTS, walk_speed=8.4, sprint_speed=13.5)


class Report(NamedTuple):
    """A recent hit, for the HUD."""

    at: float
    hit: Hit
    source: Vec3
    points: int


class OptiShoot(Game):
    name = "optishoot"
    title = "OptiShoot"
    keys = MappingProxyType(
        {
            "fire": Key("mouse_left", "Fire"),
            "aim": Key("mouse_right", "Aim"),
            "reload": Key("r", "Reload"),
            "next_weapon": Key("q", "Next weapon"),
            "view": Key("f5", "Change the view"),
            "drill": Key("t", "Start a target drill"),
            "fight": Key("f", "Start a bot fight"),
            "leave_round": Key("enter", "Leave the round"),
        }
    )
    pad_buttons = MappingProxyType(
        {"fire": "pad_rt", "aim": "pad_lt", "reload": "pad_x", "next_weapon": "pad_y"}
        | {"drill": "pad_lb", "fight": "pad_rb", "leave_round": "pad_rs"}
    )

    def __init__(self, launch: Launch) -> None:
        self.warnings: deque[str] = deque(maxlen=16)
        """Trouble with files, until the studio takes it."""
        self.weapon_set = WeaponSet(self.warnings.append, launch.playtest.study.weapons if launch.playtest else None)
        slots = range(1, len(self.weapon_set.weapons) + 1)
        self.keys = MappingProxyType(self.keys | {f"weapon_{slot}": Key(str(slot), f"Weapon {slot}") for slot in slots})
        super().__init__(launch, default_settings())
        draft_name = None if launch.playtest else "optishoot-rules"
        self.rules = SettingsDocument(RoundRules(), draft_name, self.warnings.append, combine=True)
        if launch.seed is not None:
            self.rules.set_for_this_run("seed", launch.seed)
        self.stored_rounds = StoredRounds(self.warnings.append)
        build(self.chunks)
        self.controller = controller = ThirdPersonController(self.settings, SPAWN)
        controller.perspective = "shoulder"
        self.battle = Battle(Arena(), self._on_hit, self.play_sound, self.notify)
        self.battle.player = self.player = PlayerSoldier(self.battle, controller, self.camera, self.weapon_set.weapons)
        self.round: Round | None = None
        self.result: Result | None = None
        """That of the round just finished, while its screen is open."""
        self.reports: deque[Report] = deque(maxlen=12)
        weapon = self.player.gun.weapon
        self._stage = Stage(self.battle, Routes(self.battle.arena, self.settings), self.rules.settings, weapon)
        self._footsteps = Footsteps(self, controller)
        self._mode: Mode | None = None
        self._revisions: tuple[int, ...] = ()
        self._moved = 0.0
        self._left_at = SPAWN
        self._stepped_round: Round | None = None

    def start(self) -> None:
        self.loop.observers.append(self._after_frame)
        self.player.revive(self.rules.settings.player_health)
        self.practise()

    def start_round(self, mode: str) -> None:
        """Starts a "drill" or a "fight", from the spawn."""
        self._clear()
        self.player.revive(self.rules.settings.player_health)
        self.round = Round(mode, self._setup(), self.battle, self.rules.settings)
        self._revisions = self._current_revisions()

    def practise(self) -> None:
        """Back to free practice. A round that is under way is not stored."""
        self._clear()
        if not self.player.alive:
            self.player.revive(self.rules.settings.player_health)
        self.player.health = self.player.full_health
        self._mode = Practice(self._stage)
        self._tick_mode(0)

    def gate(self) -> str | None:
        return "results" if self.result else None if self.player.alive else "respawning"

    def dismiss(self) -> None:
        if self.result:
            self.practise()

    def on_key(self, action: str) -> None:
        names = list(self.weapon_set.weapons)
        if action == "view":
            self.player.controller.cycle_perspective()
        elif action == "next_weapon":
            self.player.cycle(1)
        elif action.startswith("weapon_") and (slot := int(action.removeprefix("weapon_"))) <= len(names):
            self.player.select(names[slot - 1])
        elif action in MODES and not self.round:
            self.start_round(action)
        elif action == "leave_round" and self.round:
            self.notify("You left the round, so it was not stored")
            self.practise()

    def look(self, yaw: float, pitch: float) -> None:
        super().look(yaw / self.camera.zoom, pitch / self.camera.zoom)

    def prepare_simulation(self) -> None:
        # The ghost's Resume or Race moves the body between frames. So does starting a round, which is no mark.
        if self.round and self.round is self._stepped_round and triple(self.player.body.position) != self._left_at:
            self.round.marks.add("time_controlled")
        self._stepped_round = self.round
        self.player.controller.set_move_mul(self.player.move_multiplier)
        self.player.controller.publish_to_sim(self.input, self.camera)

    def pull_simulation(self) -> None:
        controller, at = self.player.controller, self.player.body.position
        x, z = at.x, at.z
        controller.pull_from_sim(self.camera)
        self._moved = 0 if controller.moved.respawns else math.hypot(at.x - x, at.z - z)
        self._footsteps.update()
        self.player.stride = self._footsteps.stride

    def world_act(self) -> None:
        self.battle.frozen = self.loop.gate in ("loading", "menu") or self.result is not None
        if self.battle.frozen:
            return
        self.battle.arena.follow(self.chunks)
        dt, current = self.loop.tick_seconds, self.round
        if current and current.running and not self._mode:
            self._begin(current)
        self._tick_mode(current.elapsed if current else 0)
        shots = self.player.shots
        self._tick_player(dt)
        self.battle.tick(dt)
        if current:
            current.shots += (self.player.shots - shots) * current.running
            self._tick_round(current, dt)

    def every_frame(self, seconds: float) -> None:
        now_ns = self.loop.clock()
        self.weapon_set.poll(now_ns)
        if self.player.weapon_name not in self.weapon_set.weapons:  # the reloaded file no longer has it
            self.player.select(next(iter(self.weapon_set.weapons)))
        self.rules.poll(now_ns)
        self.stored_rounds.poll(now_ns)

    def draw(self, scene: Scene) -> None:
        eye, ahead = self.camera.position, self.camera.forward()
        everywhere = self.loop.gate is not None  # the panels may look from another camera
        for opponent in self.battle.opponents:
            if opponent.alive and (everywhere or (opponent.centre - eye).dot(ahead) > -self.settings.height):
                opponent.draw(scene)
        self.player.draw(scene)
        self.battle.draw(scene)

    def take_warnings(self) -> list[str]:
        return [self.warnings.popleft() for _ in range(len(self.warnings))]

    def close(self) -> None:
        self.weapon_set.close()
        self.rules.close()
        self.stored_rounds.close()

    def _clear(self) -> None:
        self.round = self.result = self._mode = None
        for left_over in (self.battle.opponents, self.battle.projectiles, self.actors, self.reports):
            left_over.clear()

    def _begin(self, current: Round) -> None:
        """Shots of the countdown must not count, nor change the luck of the round."""
        self.player.rearm(self.rules.settings.seed)
        self.battle.projectiles.clear()
        self._mode = Drill(self._stage) if current.mode == "drill" else Fight(self._stage)
        self.play_sound("round_start")

    def _tick_mode(self, elapsed: float) -> None:
        if self._mode:
            before = self.battle.opponents[:]
            self._mode.tick(elapsed)
            if self.battle.opponents != before:
                self.actors[:] = self.battle.opponents
                for newcomer in (one for one in self.battle.opponents if one not in before and self.round):
                    self.play_sound("appear", 1.0, newcomer.centre)

    def _tick_player(self, dt: float) -> None:
        player, rules = self.player, self.rules.settings
        unhurt = self.battle.now - player.hurt_at
        if player.alive:
            player.full_health = rules.player_health
            healed = player.full_health * _HEALING * dt if unhurt > _REST_SECONDS else 0
            player.health = min(player.health + healed, player.full_health)
            player.act(self, dt)
        elif unhurt >= rules.respawn_time:
            player.revive(rules.player_health)
            player.safe_until = self.battle.now + _SAFE_SECONDS

    def _tick_round(self, current: Round, dt: float) -> None:
        before, current.elapsed = current.elapsed, current.elapsed + dt
        if not current.running and math.floor(before - 1e-9) != math.floor(current.elapsed - 1e-9):
            self.play_sound("countdown")
        if self._current_revisions() != self._revisions:
            current.marks.add("settings_changed")
        if current.over:
            self.round, self.result, self.battle.frozen = None, current.result(), True
            self._store(self.result)
            self.play_sound("round_end")

    def _store(self, result: Result) -> None:
        self.stored_rounds.add(result)

    def _on_hit(self, hit: Hit) -> None:
        player, shooter = self.player, hit.shot.shooter
        points = self.round.note_hit(hit) if self.round and self.round.running else 0
        if hit.victim is player:
            if not (self.round and self.round.running):  # rocket jumps cost nothing in practice
                player.health = player.full_health
                return
            self.play_sound("hurt")
        elif shooter is not player:
            return
        elif hit.killed or not hit.shot.landed:
            self.play_sound("kill" if hit.killed else "hit")
        self.reports.append(Report(self.battle.now, hit, hit.point if shooter is player else shooter.centre, points))

    def _after_frame(self, record: FrameRecord) -> None:
        current, moved, self._moved = self.round, self._moved, 0.0
        self._left_at = record.position
        if not current or not current.running:
            return
        if self.loop.panel_focused and not self.loop.menu_open:
            current.marks.add("panel_focused")
        if record.rate != 1:
            current.marks.add("time_controlled")
        if record.stalled:
            current.marks.add("stalled")
        current.note_frame(record, moved)
        in_sight = [one for one in current.awaited() if self._sees(one)] if record.gate is None else []
        current.shown_ns = {one: current.shown_ns.get(one, record.swap_ns or record.frame_ns) for one in in_sight}

    def _sees(self, fighter: Fighter) -> bool:
        if not fighter.exposed:
            return False
        centre = fighter.centre
        on_screen = self.camera.project(centre, 16, 9)
        if not (on_screen and 0 <= on_screen[0] <= 16 and 0 <= on_screen[1] <= 9):
            return False
        return self.battle.arena.in_sight(self.camera.position, centre)

    def _current_revisions(self) -> tuple[int, ...]:
        return tuple(one.revision for one in (self.settings, self.rules.settings, *self.weapon_set.weapons.values()))

    def _setup(self) -> RoundSetup:
        values = self.settings.values()
        tweaks = ", ".join(f"{name} {show(values[name])}" for name in differences(values, self.tuner.saved.values()))
        weapons = {name: weapon.copy() for name, weapon in self.weapon_set.weapons.items()}
        return RoundSetup(self.tuner.preset_name, tweaks, self.settings.copy(), self.rules.settings.copy(), weapons)

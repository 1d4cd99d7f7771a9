"""Sandbox's `World`: the hooks that the loop calls, each handed on to the part that it concerns."""

import sys
from dataclasses import replace
from types import MappingProxyType

from app.engine import FirstPersonController, Key, Scene, Vec3
from app.games.base import Game, Launch
from app.games.character_view import CharacterView
from app.games.footsteps import Footsteps
from app.games.sandbox.builder import Builder
from app.games.sandbox.chat import Chat
from app.games.sandbox.commands import Target
from app.games.sandbox.hotbar import SLOTS, Hotbar
from app.games.sandbox.player_state import PlayerState
from app.games.sandbox.save import Save

SLOT_ACTIONS = {f"slot_{slot + 1}": slot for slot in range(SLOTS)}
SLOT_STEPS = {"previous_slot": -1, "next_slot": 1}
_CLOTHES = (0.95, 0.47, 0.2)
_SAVE_PLAYER_EVERY_NS = 1_000_000_000


class Sandbox(Game):
    name = "sandbox"
    title = "Sandbox"
    keys = MappingProxyType(
        {
            "break": Key("mouse_left", "Break a block"),
            "place": Key("mouse_right", "Place a block"),
            "pick": Key("mouse_middle", "Pick a block"),
            "inventory": Key("e", "Inventory"),
            "chat": Key("t", "Chat"),
            "command": Key("slash", "Type a command"),
            "fly": Key("f", "Fly, or stop flying"),
            "respawn": Key("r", "Back to the spawn point"),
            "view": Key("f5", "Change the view"),
            **{action: Key(str(slot + 1), f"Hotbar slot {slot + 1}") for action, slot in SLOT_ACTIONS.items()},
            "previous_slot": Key("", "Previous hotbar slot"),
            "next_slot": Key("", "Next hotbar slot"),
        }
    )
    pad_buttons = MappingProxyType(
        {"break": "pad_rt", "place": "pad_lt", "inventory": "pad_y", "fly": "pad_rs"}
        | {"previous_slot": "pad_lb", "next_slot": "pad_rb"}
    )

    def __init__(self, launch: Launch) -> None:
        super().__init__(launch)
        self.save = Save(launch.world, launch.seed, launch.terrain)
        self.chunks = self.save.chunks
        self.controller = self.player = FirstPersonController(self.settings)
        self.player.edge_crouch = True
        self.hotbar = Hotbar()
        self._place_player(self.save.player)
        self._footsteps = Footsteps(self, self.player)
        # Over the shoulder, since the head would hide the block under the crosshair.
        self.view = CharacterView(self, self.player, self._footsteps, perspective="shoulder", clothes=_CLOTHES)
        self.builder = Builder(self, self.player, self.hotbar)
        self.histories.append(self.builder.history)
        self.chat = Chat(Target(self, self.player, self.view, self.builder))
        self._screen: str | None = None
        self._save_due_ns = 0
        self._problem_told: str | None = None

    @property
    def saved_world(self) -> str:
        return self.save.name_or_path

    def gate(self) -> str | None:
        return self._screen

    def dismiss(self) -> None:
        self._screen = None

    def on_key(self, action: str) -> None:
        if action in SLOT_ACTIONS:
            self.hotbar.slot = SLOT_ACTIONS[action]
        elif action in SLOT_STEPS:
            self.hotbar.scroll(SLOT_STEPS[action])
        elif action in ("chat", "command"):
            self.chat.begin("/" if action == "command" else "")
            self._screen = "chat"
        elif action == "inventory":
            self._screen = "inventory"
        elif action == "fly":
            self.player.flying = not self.player.flying
        elif action == "respawn":
            self.player.teleport(self.player.spawn)
        elif action == "view":
            self.view.shown = not self.view.shown

    def prepare_simulation(self) -> None:
        self.player.publish_to_sim(self.input, self.camera)

    def pull_simulation(self) -> None:
        self.player.pull_from_sim(self.camera)
        self._footsteps.update()

    def world_act(self) -> None:
        self.builder.act(self.view.aim_origin, self.loop.tick_seconds)

    def every_frame(self, seconds: float) -> None:
        now_ns = self.loop.clock()
        if self.save.behind or now_ns >= self._save_due_ns:
            self.save.keep(self._player_state())
            self._save_due_ns = now_ns + _SAVE_PLAYER_EVERY_NS

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        self.view.draw(scene)
        self.builder.draw(scene, self.view.aim_origin)

    def close(self) -> None:
        self.save.keep(self._player_state())
        if not self.save.close():
            print(f'The last edits to the world "{self.save.name}" could not be saved.', file=sys.stderr)

    def take_warnings(self) -> list[str]:
        told, self._problem_told = self._problem_told, self.save.problem
        if self._problem_told == told:
            return []
        if self._problem_told:
            return [f"The world is not being saved. {self._problem_told}"]
        self.notify("The world is being saved again.")
        return []

    def remove_new_files(self) -> None:
        self.save.remove_if_new()

    def rename(self, name: str) -> None:
        """Gives the world in play another name."""
        self.save.keep(self._player_state())
        self.save.rename(name)
        self.launch = replace(self.launch, world=str(self.save.path), seed=None, terrain=None)

    def _place_player(self, state: PlayerState | None) -> None:
        player, camera = self.player, self.camera
        if state is None:
            player.spawn, camera.yaw = self.save.terrain.find_spawn(self.chunks)
            player.teleport(player.spawn)
        else:
            player.spawn, player.flying = Vec3(*state.spawn), state.flying
            player.teleport(state.position)
            camera.yaw, camera.pitch = state.yaw, state.pitch
            self.hotbar.blocks, self.hotbar.slot = list(state.hotbar), state.slot

    def _player_state(self) -> PlayerState:
        player, camera, hotbar = self.player, self.camera, self.hotbar
        position, spawn = tuple(player.body.position), tuple(player.spawn)
        return PlayerState(position, spawn, camera.yaw, camera.pitch, player.flying, tuple(hotbar.blocks), hotbar.slot)

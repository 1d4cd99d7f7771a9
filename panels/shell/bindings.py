"""The keys and pad buttons of a game and of the studio, each as one rebindable set."""

import sys
from collections.abc import Collection, Iterable, Mapping

from app.engine import World
from app.engine.errors import InputError
from app.engine.keys import CODES, FIRST_ACTIONS, KEY_CODES, MOUSE_BASE, key_label
from app.engine.pad import Pad
from app.tuning.editing.preferences import DEFAULT_BUTTON, NO_BUTTON, rebound, with_choices
from panels.context import Hotkey
from panels.context.services import CLOSE, NO_KEY

ON_THE_STICK = dict.fromkeys(("forward", "back", "left", "right"), "Left stick")
MENU = "studio menu"
_FIXED = {MENU: ("escape", "pad_start"), CLOSE: ("escape", "pad_b")}
_MAC_KEYS = {"panels": "grave", "help": "h", "overlay": "o", "full_screen": "backslash"}
"""There F1 to F3 need Fn, and F11 shows the desktop even with it."""


def key_name(name: str) -> str:
    """What to press."""
    return "Fn+" * (sys.platform == "darwin" and name[:1] == "f" and name[1:].isdigit()) + key_label(name)


class Device:
    """What each action has on the keyboard and mouse, or on the pad; "" for nothing."""

    def __init__(self, defaults: Mapping[str, str], yielding: Collection[str], choices: dict[str, str]) -> None:
        self.defaults, self._yielding, self._choices = defaults, yielding, choices
        chosen = {one: "" if name == NO_BUTTON else name for one, name in choices.items() if name != DEFAULT_BUTTON}
        self.current = with_choices(defaults, chosen, yielding)

    def choose(self, changed: Mapping[str, str]) -> None:
        self._choices.update({action: name or NO_BUTTON for action, name in changed.items()})
        self.current |= changed

    def reset(self, stored_as: str | None) -> None:
        """A choice cannot leave its file, so it becomes `stored_as`, or else the default itself."""
        self.choose({action: stored_as or name for action, name in self.defaults.items() if action in self._choices})
        self.current = with_choices(self.defaults, {}, self._yielding)


class Bindings:
    def __init__(
        self, world: World, hotkeys: Iterable[Hotkey], keys: dict[str, str], pad: Pad, buttons: dict[str, str]
    ) -> None:
        """`keys` and `buttons` hold the user's own choices for all games, and are kept up to date."""
        self._input = input = world.input
        input._declare(world.keys, world.pad_buttons)  # a world may set them as late as `start`
        self.pad, self._world, self.dash = pad, world, input._body_action("dash")
        # A user's world may have a "pause" of its own.
        self.hotkeys = {f"studio_{one.action}" if one.action in world.keys else one.action: one for one in hotkeys}
        title = f"My {world.title}" if world.title in ("Moving", "Studio") else world.title
        self.groups: dict[str, dict[str, str]] = {
            "Moving": {action: input._keys[action].label for action in input._body},
            title: {action: key.label for action, key in input._keys.items() if action not in input._body},
            "Studio": {action: one.label for action, one in self.hotkeys.items()},
        }
        """What each action is called, by heading."""
        self._labels = {action: label for group in self.groups.values() for action, label in group.items()}
        defaults = {action: key.default for action, key in (input._keys | self.hotkeys).items() if key.default}
        self._mac_keys = self._free_mac_keys(defaults, keys) if sys.platform == "darwin" else {}
        self.keys = Device(
            defaults | self._mac_keys,
            [*input._added, *(action for action, one in self.hotkeys.items() if one.action not in FIRST_ACTIONS)],
            keys,
        )
        self.buttons = Device(
            input._default_buttons | {action: one.button for action, one in self.hotkeys.items()},
            [action for action in self._labels if action not in world.pad_buttons],
            buttons,
        )
        self.game_actions: dict[int, str] = {}
        self.hotkey_actions: dict[int, str] = {}
        self._apply()

    @property
    def idle(self) -> set[str]:
        """The actions of moves that are off, which hints leave out."""
        return set() if self._world.settings.dash_distance else {self.dash}

    def label(self, action: str) -> str:
        """What to show in a hint: the pad's button while that is in use, if the action has one, or else the key."""
        if action in _FIXED:
            return key_label(_FIXED[action][self.pad.in_use])
        if self.pad.in_use and (button := self.buttons.current.get(action)):
            return key_label(button)
        if self.pad.in_use and action in ON_THE_STICK:
            return ON_THE_STICK[action]
        keys = self.keys.current if action in self.hotkeys else self._input.bindings
        return key_name(keys.get(action, "")) or NO_KEY

    def rebind(self, action: str, name: str) -> str:
        """Give an action a key or a button. Returns a sentence about the action that had it before, if one did."""
        device = self.keys if name in KEY_CODES else self.buttons
        wanted = rebound(device.current, {action: name})
        changed = {other: held for other, held in wanted.items() if held != device.current[other]}
        if device is self.keys:
            for other, held in changed.items():
                self._check_key(other, held, name)
        device.choose(changed)
        self._apply()
        return " ".join(
            f'{key_label(name)} was in use, so "{self._labels[other]}" '
            + (f"is now on {key_label(held)}." if held else "has no button now.")
            for other, held in changed.items()
            if other != action
        )

    def take_button(self, action: str) -> None:
        self.buttons.choose({action: ""})
        self._apply()

    def reset(self, device: Device) -> None:
        device.reset(DEFAULT_BUTTON if device is self.buttons else None)
        self._apply()

    def _free_mac_keys(self, defaults: Mapping[str, str], choices: Mapping[str, str]) -> dict[str, str]:
        """Like any added default, one never takes a key from the world or the user."""
        wanted = {action: _MAC_KEYS[one.action] for action, one in self.hotkeys.items() if one.action in _MAC_KEYS}
        taken = [*defaults.items(), *choices.items()]
        return {one: key for one, key in wanted.items() if all(other == one or held != key for other, held in taken)}

    def _check_key(self, action: str, key: str, wanted: str) -> None:
        label = self._labels[action]
        if not key:
            raise InputError(f'{key_label(wanted)} is in use by "{label}". Move that first, or choose a free key.')
        if action in self.hotkeys and MOUSE_BASE <= KEY_CODES[key] <= KEY_CODES["mouse_middle"]:
            raise InputError(
                f'That would put "{label}" on {key_label(key)}, which the panels need. Choose another key.'
            )

    def _apply(self) -> None:
        keys, buttons, input = self.keys.current, self.buttons.current, self._input
        input.bindings = {action: keys.get(action, "") for action in input._keys}
        input._buttons = {action: buttons[action] for action in input._keys}
        bound = [(CODES[name], action) for action, name in (*keys.items(), *buttons.items()) if name]
        self.game_actions = {code: action for code, action in bound if action not in self.hotkeys}
        self.hotkey_actions = {code: action for code, action in bound if action in self.hotkeys}
        for action, key in self._mac_keys.items():  # the usual key works too, while it is free
            if keys[action] == key and (usual := self.hotkeys[action].default) not in keys.values():
                self.hotkey_actions[CODES[usual]] = action

"""When a weapon fires: its cooldown, magazine and reload."""

import math
from collections.abc import Iterator, Sequence

from app.games.optishoot.settings import Weapon

_PRESS_MEMORY = 0.15  # a click this shortly before the weapon is ready still counts
_ROUNDING = 1e-9


class Gun:
    """One carried weapon. Waits keep their remainder from tick to tick, so the rate does not depend on `fps`."""

    def __init__(self, weapon: Weapon) -> None:
        self.weapon = weapon
        self.bloom = 0.0
        self.reloading = False
        self._spent = 0
        self._wait = 0.0
        self._early_press: int | None = None

    @property
    def ammo(self) -> int:
        return max(self.weapon.magazine - self._spent, 0)

    @property
    def reload_progress(self) -> float:
        return max(0.0, 1 - self._wait / max(self.weapon.reload_time, _ROUNDING))

    def reload(self) -> None:
        if self._spent and not self.reloading:
            self.reloading, self._wait = True, max(self._wait, self.weapon.reload_time)

    def tick(self, dt: float, held: bool = False, presses: Sequence[int] = ()) -> Iterator[int | None]:
        """Yields once for each shot of this tick: the stamp of its click, or None for one that holding repeats."""
        weapon = self.weapon
        self.bloom *= math.exp(-dt / weapon.recovery_time)
        stamps = list(presses) if self._early_press is None else [self._early_press, *presses]
        # A slider that is dragged back from an extreme must not leave the weapon waiting out the old value.
        self._wait = min(self._wait, max(60 / weapon.fire_rate, weapon.reload_time * self.reloading))
        while self._wait < dt - _ROUNDING:
            if self.reloading:
                self.reloading, self._spent = False, 0
            if not (stamps or (held and weapon.automatic)):
                break
            if self.ammo:
                ready = self._wait
                yield stamps.pop(0) if stamps else None
                self._spent += 1
                self.bloom += weapon.bloom
                self._wait = ready + max(60 / weapon.fire_rate, 0 if self.ammo else weapon.reload_time)
                self.reloading = not self.ammo
            else:
                self.reload()
        self._wait = max(self._wait - dt, 0.0)
        self._early_press = stamps[-1] if stamps and self._wait < _PRESS_MEMORY else None

    def holster(self) -> None:
        """Forgets a click that is waiting, which must not fire when the weapon is drawn again."""
        self._early_press = None

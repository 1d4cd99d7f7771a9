"""The ghosts' slow work, which is done on threads: tracing the last minute, and a stretch of it under each setting."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from app import _core
from app.tuning.replay.trails import Trail


class Pin(NamedTuple):
    path: Path
    slot: int
    """Stays while others come and go, so that it can stand for a colour."""
    settings: dict[str, float]


class Minute(NamedTuple):
    recording: _core.Recording
    overview: Trail

    @classmethod
    def of(cls, snapshot: _core.Recording, cancel: _core.Cancel | None = None) -> "Minute":
        recording = snapshot.cut(max(snapshot.steps - _core.BUFFER_STEPS, 0), snapshot.steps)
        return cls(recording, Trail(recording, {}, cancel=cancel))


class Request(NamedTuple):
    minute: _core.Recording
    start: int
    end: int
    settings: dict[str, float]
    pins: tuple[Pin, ...]


@dataclass(frozen=True, eq=False)
class Comparison:
    request: Request
    stretch: _core.Recording
    played: Trail
    now: Trail
    pinned: list[tuple[Pin, Trail]]
    changed: dict[str, tuple[float, float]]
    """The value when the stretch ended, and now."""


class Comparer:
    """Traces only what differs from the request before, even if that was given up. For one thread at a time."""

    def __init__(self) -> None:
        self._stretch: _Stretch | None = None

    def compare(self, request: Request, cancel: _core.Cancel | None = None) -> Comparison:
        """Only what has changed since the stretch ended is replaced, so changes made within it are repeated."""
        span = request.minute, request.start, request.end
        if self._stretch is None or self._stretch.span != span:
            self._stretch = _Stretch(*span)
        stretch, then = self._stretch, self._stretch.last_settings
        changed = {name: (then[name], now) for name, now in request.settings.items() if now != then[name]}
        wanted = [{}, {name: now for name, (_, now) in changed.items()}, *(pin.settings for pin in request.pins)]
        played, now, *pinned = stretch.trails(wanted, cancel)
        return Comparison(request, stretch.recording, played, now, [*zip(request.pins, pinned, strict=True)], changed)


class _Stretch:
    def __init__(self, minute: _core.Recording, start: int, end: int) -> None:
        self.span = minute, start, end
        self._with_sequel = minute.cut(start, end + _core.MAX_TAIL)
        self.recording = self._with_sequel.cut(0, end - start)
        self.last_settings = self.recording.settings()[-1].values()
        self._traced: dict[tuple[tuple[str, float], ...], Trail] = {}

    def trails(self, wanted: list[dict[str, float]], cancel: _core.Cancel | None) -> list[Trail]:
        keys = [tuple(settings.items()) for settings in wanted]
        self._traced = {key: trail for key, trail in self._traced.items() if key in keys}
        for key in keys:
            if key not in self._traced:
                self._traced[key] = Trail(self._with_sequel, dict(key), self.recording.steps, cancel)
        return [self._traced[key] for key in keys]

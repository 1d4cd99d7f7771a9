"""Blockout's `World`: the open level, and a character to play it with."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from app.engine import ChunkStore, InputError, Key, Solid
from app.engine.errors import MachineError
from app.games.base import Launch
from app.games.blockout.document import LevelDocument
from app.games.blockout.tuner import LevelTuner, level_defaults
from app.games.level_game import OPENING, LevelGame
from app.levels.export import export_level
from app.levels.importing import Imported, fit_around
from app.levels.level import ImportedMesh, Level
from app.levels.loading_task import LoadingTask
from app.levels.opening import Opened, open_level
from app.levels.placing import place_blocks, place_solids, voxels_to_move
from app.levels.timed_run import TimedRun, run_goals
from app.levels.watched_models import WatchedModels
from app.tuning.editing.drafts import Draft
from app.tuning.replay.best_keeper import BestKeeper
from app.tuning.replay.best_runs import BestRun, geometry_of

_LAUNCH_PATIENCE = 0.5  # seconds; a longer load shows its progress in the window
_FRAME_PATIENCE = 0.02
_VOXELS_IN_A_FRAME = 200_000


class Blockout(LevelGame):
    name = "blockout"
    title = "Blockout"
    keys = MappingProxyType(
        {"restart": Key("r", "Restart the run and the movers"), "view": Key("f5", "Show or hide the character")},
    )
    pad_buttons = MappingProxyType({"restart": "pad_y", "view": "pad_rs"})
    tuner_kind = LevelTuner
    tuner: LevelTuner

    def __init__(self, launch: Launch) -> None:
        self.opening: LoadingTask[Opened] | None = None
        self.exports: dict[LoadingTask[None], Callable[[Path], None]] = {}
        self.placing: LoadingTask[ChunkStore] | None = None
        """Makes the store that will replace `chunks`, when the level's voxels are too many for a frame."""
        self._when_opened: Callable[[Opened], None] = self._begin
        first = self._first_level(launch.level)
        self._warnings: list[str] = []
        self._informed: list[str] = []
        self.document = LevelDocument(
            self._warnings.append, self._informed.append, first and Draft(first.level, first.path, first.level)
        )
        if self.opening:
            self._informed.clear()  # about a level that is on its way out
        super().__init__(launch, level_defaults(self.level.settings))
        self.histories.append(self.document.history)
        self.models = WatchedModels(self._warnings.append, self.notify)
        self._add_player()
        self._solids: list[Solid | None] = []
        self._placed: tuple[Level, int] | None = None
        self._opened: object = None
        self._geometry: object = None
        self.best_keeper = BestKeeper(self._warnings.append)
        self.rival: BestRun | None = None
        """What the run is compared with. A run that becomes the best keeps the one that it beat."""
        if first:
            self._take_models(first)
        self._follow_level()
        if launch.seed is not None:
            self.notify("A level is the same every time, so Blockout has no use for a seed.")

    @property
    def level(self) -> Level:
        return self.document.level

    @property
    def solids(self) -> list[Solid | None]:
        """What each of `level.solids` is in the world. None stands for a mesh whose file is not loaded."""
        self._follow_level()
        return self._solids

    @property
    def saves_level_first(self) -> bool:
        """Whether the level, and not the preset, has the newest work that is in no file."""
        document, tuner = self.document, self.tuner
        pending = document.unsaved or (document.path is None and bool(self.level.imports))
        return pending and (not tuner.unsaved or document.history.current.turn > tuner.history.current.turn)

    def edit(self, level: Level, label: str = "", *, gesture: object = None) -> None:
        """Changes the level, with undo. A mesh that would not fit raises `InputError`, and nothing changes."""
        place_solids(level, self.models.loaded, self.chunks)
        self.document.edit(level, label, gesture=gesture)
        self._follow_level()

    def open(self, path: Path) -> None:
        """Reads a level's or a model's file off the frame. If it is bad, a warning follows and nothing changes."""
        self._start_opening(LoadingTask(path, open_level), self._begin)

    def export(self, path: Path, done: Callable[[Path], None]) -> None:
        """Writes the level as it is now to a .glb file, off the frame. A notice or a warning follows."""
        level, models = self.level, dict(self.models.loaded)
        self.exports[LoadingTask(path, lambda *_: export_level(path, level, models))] = done

    def new(self) -> None:
        self._begin(Opened(self.document.content.defaults, None, {}, []))

    def refit(self, old: Imported, new: Imported, label: str) -> None:
        """Finds the start on a model anew. A mesh may get other units or another up axis with it."""
        level = self.level
        if isinstance(new, ImportedMesh):
            level = replace(level, solids=tuple(new if solid is old else solid for solid in level.solids))
        models = dict(self.models.loaded)

        def fit(*_: object) -> Opened:
            fitted, remarks = fit_around(level, new, models)
            return Opened(fitted, None, models, remarks)

        def take(opened: Opened, before: Level = self.level) -> None:
            self.edit(self.document.content.merge(self.level, before, opened.level), label)
            self._warnings += opened.remarks
            self.restart()

        self._start_opening(LoadingTask(new.file, fit), take)

    def restart(self) -> None:
        self._return_to_start(self.level)
        if hasattr(self, "loop"):
            self.start()

    def start(self) -> None:
        self.run = TimedRun(self.loop, self.player, self.level)

    def gate(self) -> str | None:
        unseen = hasattr(self, "loop") and self.loop.meshes_drawn < 1 and not self.loop.panel_focused
        return OPENING if self.opening or self.placing or self.models.awaited or unseen else None

    def dismiss(self) -> None:
        if self.opening:
            self.opening.cancel()
            self.opening = None

    def on_key(self, action: str) -> None:
        if action == "view":
            self.view.shown = not self.view.shown
        elif action == "restart":
            self.restart()

    def pull_simulation(self) -> None:
        had_finished = self.run.finished
        super().pull_simulation()
        if self.run.finished and not (had_finished or self.run.uncounted):
            self.best_keeper.offer(self.run.parts, self.name, self.tuner.defaults)

    def every_frame(self, seconds: float) -> None:
        now_ns = self.loop.clock()
        self._finish_opening()
        self._finish_exports()
        self._finish_placing()
        self.document.poll(now_ns)
        self.models.poll(now_ns)
        self._follow_level()
        self.best_keeper.poll()
        if not self.run.finished:
            self.rival = self.best_keeper.best
        while self._informed:
            self.notify(self._informed.pop(0))

    def take_warnings(self) -> list[str]:
        return [self._warnings.pop(0) for _ in range(len(self._warnings))]  # threads add to them

    def close(self) -> None:
        self.dismiss()
        self.models.close()
        self.best_keeper.close()
        self.document.close()

    def _first_level(self, asked: Path | Opened | None) -> Opened | None:
        if not isinstance(asked, Path):
            return asked
        if (task := LoadingTask(asked, open_level)).finished(_LAUNCH_PATIENCE):
            return task.result()
        self.opening = task
        return None

    def _start_opening(self, task: LoadingTask[Opened], then: Callable[[Opened], None]) -> None:
        self.dismiss()
        self.opening, self._when_opened = task, then
        self._finish_opening(_FRAME_PATIENCE)

    def _finish_opening(self, patience: float = 0) -> None:
        if not (self.opening and self.opening.finished(patience)):
            return
        task, self.opening = self.opening, None
        try:
            self._when_opened(task.result())
        except InputError as error:
            self._warnings.append(str(error))

    def _finish_exports(self) -> None:
        for task in [task for task in self.exports if task.finished()]:
            done = self.exports.pop(task)
            try:
                task.result()
                done(task.path)
                self.notify(f"Exported to {task.path}")
            except (InputError, MachineError) as error:
                self._warnings.append(str(error))

    def _begin(self, opened: Opened) -> None:
        self.document.begin(opened.level, opened.path)
        self._take_models(opened)
        self._follow_level()

    def _take_models(self, opened: Opened) -> None:
        self.models.take(opened.models)
        self._warnings += opened.remarks
        kept = " Restore, in the Level tab, brings your unsaved work back." if self.document.offers else ""
        self.notify(f"Opened {self.document.title}.{kept}")

    def _follow_level(self) -> None:
        """Undo, a reload and the Changes panel all change the document without asking the game."""
        level = self.level
        if self._placed is None or self._placed[0] is not level or self._placed[1] != self.models.revision:
            self.models.want(level.files)
            try:
                self._solids = place_solids(level, self.models.loaded, self.chunks)
            except InputError as error:
                self._warnings.append(str(error))
                self._solids = place_solids(level, {}, self.chunks)
            self._follow_blocks()
            self._placed = level, self.models.revision
            self.player.kill_y = level.kill_y
            self._follow_geometry()
            self.tuner.set_defaults(level.settings)
        if self._opened is not self.document.baseline:
            self._opened = self.document.baseline
            self.restart()

    def _follow_blocks(self) -> None:
        level, models = self.level, dict(self.models.loaded)
        if self.placing:
            return
        if voxels_to_move(level, models, self.chunks) > _VOXELS_IN_A_FRAME:
            self.placing = LoadingTask(Path(self.document.title), lambda *_: place_blocks(level, models, ChunkStore()))
        else:
            place_blocks(level, models, self.chunks)

    def _finish_placing(self) -> None:
        if self.placing and self.placing.finished():
            chunks, self.placing = self.placing.result(), None
            chunks.solids, chunks.time_ns = self.chunks.solids, self.chunks.time_ns
            self.chunks = chunks
            self._follow_blocks()  # the level may have changed meanwhile

    def _follow_geometry(self) -> None:
        level, running = self.level, hasattr(self, "run")
        if self._geometry != (geometry := (geometry_of(level), self.models.revision)):
            self._geometry, self.rival = geometry, None
            self.best_keeper.follow(level, self.models.loaded)
            if running:
                self.run.follow_edit(level)
        elif running:
            self.run.goals = run_goals(level)  # their names

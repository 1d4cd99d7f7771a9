"""Opening a level or a model from any game. Another game than Blockout stays unless the file proves sound."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.files.choosing import FileRequest
from app.files.folders import user_folder
from panels.context import Command, Feature, PanelContext
from panels.widgets.progress import progress_plate

if TYPE_CHECKING:
    from app.levels.loading_task import LoadingTask
    from app.levels.opening import Opened

_DROP = "You can also drop the file on the window."
_MODEL_WORDS = "level greybox mesh glb gltf obj vox blender"


def feature(context: PanelContext) -> Feature:
    drop = _Drop(context)
    commands = [
        Command("Open level…", partial(_ask_for_level, context), "File/open", ["shift+o"], words="load"),
        Command("Import a model…", partial(_ask_for_model, context), "File/open", ["i"], words=_MODEL_WORDS),
    ]
    if context.world.name != "blockout":  # which has its own
        commands.append(Command("New level", partial(_new_level, context), "File/new", ["n"]))
    return Feature(
        commands=commands,
        command_lists=[partial(_level_commands, context)],
        on_drop=[drop.take],
        on_frame=[drop.poll],
        huds=[drop.draw],
        on_close=[drop.cancel],
    )


def _ask_for_level(context: PanelContext) -> None:
    request = FileRequest("open", "Open a level", user_folder("levels"), [".toml"], about=_DROP)
    context.files.choose(request, context.files.open)


def _ask_for_model(context: PanelContext) -> None:
    from app.levels.models import MODEL_SUFFIXES  # not needed to start

    request = FileRequest("open", "Import a model as a level", Path.home(), MODEL_SUFFIXES, "", "Import", _DROP)
    context.files.choose(request, context.files.open)


def _new_level(context: PanelContext) -> None:
    from app.levels.level_file import read_level  # not needed to start
    from app.levels.library import STARTER
    from app.levels.opening import Opened

    context.host.open_level(Opened(read_level(STARTER), None, {}, []))


def _level_commands(context: PanelContext) -> Iterator[Command]:
    from app.levels.library import BUNDLED, list_levels  # not needed to start

    for path in list_levels():
        whose = partial(str, "built in" if path.parent == BUNDLED else "yours")
        yield Command(path.stem, partial(context.files.open, path), words="load open", detail=whose, kind="Level")


class _Drop:
    def __init__(self, context: PanelContext) -> None:
        self._host, self._notices, self._viewport = context.host, context.notices, context.viewport
        self._files = context.files
        self._task: LoadingTask[Opened] | None = None

    def take(self, path: Path) -> bool:
        from app.levels.loading_task import LoadingTask  # not needed to start
        from app.levels.opening import is_for_blockout, open_level

        if ours := is_for_blockout(path):
            self.cancel()
            self._task = LoadingTask(path, open_level)
            self._files.remember(path)
        return ours

    def poll(self) -> None:
        if self._task and self._task.finished():
            task, self._task = self._task, None
            with self._notices.reporting_errors():
                self._host.open_level(task.result())

    def draw(self) -> None:
        if self._task:
            progress_plate(self._viewport.free, f"Opening {self._task.path.name}", self._task.progress.share)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

"""Opening a recording, to watch it."""

from functools import partial
from pathlib import Path

from app.files.choosing import FileRequest
from app.files.folders import user_folder
from app.tuning.replay.recordings import SUFFIX, read_recording
from panels.context import Command, Feature, PanelContext


def feature(context: PanelContext) -> Feature:
    def watch(path: Path) -> None:
        file = read_recording(path)
        if file.flaw:
            context.notices.post(file.flaw, error=True)
        context.files.remember(path)
        context.host.watch(file, path.stem)

    def drop(path: Path) -> bool:
        if ours := path.suffix.lower() == SUFFIX:
            watch(path)
        return ours

    request = FileRequest("open", "Watch a recording", user_folder("recordings"), [SUFFIX], verb="Watch")
    ask = partial(context.files.choose, request, watch)
    return Feature(
        commands=[Command("Watch a recording…", ask, "Game/recordings", words="open replay")], on_drop=[drop]
    )

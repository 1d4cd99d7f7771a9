"""The studio's side of the benchmarks: plays Sandbox under a script, and writes what that returns to report.json.

python -m app.cli.bench.player SCRIPT [WIDTH HEIGHT]
"""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.bench import drag_script, pumps, scripts, search_script
from app.files.atomic import write_atomic
from app.games.base import Launch
from app.studio.games import GAMES
from app.studio.launcher import open_studio
from app.studio.request import Request
from panels.context import Feature, PanelContext

if TYPE_CHECKING:
    from app.engine import FrameRecord

_SCRIPTS = {
    "frames": (scripts.frames, pumps.WithQuad),
    "work": (scripts.work, pumps.Metered),
    "sprint": (scripts.sprint, None),
    "drag": (drag_script.drag, None),
    "search": (search_script.search, None),
    "walk": (scripts.walk, None),
    "stamps": (scripts.stamps, None),
    "stamps_once_a_frame": (scripts.stamps, pumps.OnceAFrame),
}


def main(name: str, width: str = "1280", height: str = "720") -> None:
    sandbox, (script, pump) = GAMES["sandbox"], _SCRIPTS[name]

    def feature(context: PanelContext) -> Feature:
        playing = script(context)

        def advance(_record: FrameRecord) -> None:
            try:
                next(playing)
            except StopIteration as end:
                write_atomic(Path("report.json"), json.dumps(end.value).encode())
                context.loop.observers.remove(advance)
                context.host.quit()

        context.loop.observers.append(advance)
        return sandbox.feature(context) if sandbox.feature else Feature()

    open_studio(sandbox._replace(feature=feature), Launch(seed=1), Request(size=(int(width), int(height)), pump=pump))


if __name__ == "__main__":
    main(*sys.argv[1:])

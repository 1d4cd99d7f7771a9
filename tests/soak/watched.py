"""The real studio for monkey.py, fenced in and with a virtual pad. It goes on a tour of the games and playtests.

It logs where it is whenever that changes, and its memory and OpenGL objects at the end of each visit.
"""

import ctypes
import json
import os
import sys
import threading
from functools import partial
from pathlib import Path

import glfw

from app.cli.main import activerse
from app.engine import NativeCore
from app.engine.errors import InputError
from app.games.playtests.plans import open_plan, playtest_of
from app.studio.studio import Studio
from tests.soak.fence import fence_in
from tests.soak.flurry import Flurry, commands_of
from tests.window.virtual_pad import serve

KINDS = ("Buffer", "Texture", "VertexArray", "Program", "Framebuffer", "Renderbuffer")
NAMES = 8192
RASTERIZER_DISCARD = 0x8C89
SEED = Path("flurry")
TOUR = ("blockout", "run.toml", "sandbox", "blockout", "optishoot", "A/B", "gym", "blockout", "optishoot", "drill.toml")
options, folder, visit_seconds, visit = json.loads(sys.argv[1]), Path(sys.argv[2]), *map(int, sys.argv[3:5])
route, due_ns, last_place, own_input = Studio.route, None, None, None


def log(**entry):
    with (folder / "log").open("a") as file:
        print(json.dumps(entry), file=file)


def gl_names(kind):
    address = ctypes.cast(glfw.get_proc_address(f"glIs{kind}"), ctypes.c_void_p).value
    exists = ctypes.CFUNCTYPE(ctypes.c_ubyte, ctypes.c_uint)(address)
    return [name for name in range(1, NAMES) if exists(name)]


def place_of(studio):
    session, shell, overlay = studio._session, studio._view._shell, studio._display.overlay
    place = {"game": session.game.name, "gate": session.loop.gate or "live", "pad": overlay.pad.in_use}
    place["quality"] = overlay.options.settings.quality
    if playtest := session.launch.playtest:
        screen = type(shell.screen).__name__ if shell.screen else "Play"
        return place | {"holder": "tester", "screen": f"{playtest.study.mode if playtest.results else 'A/B'} {screen}"}
    focus = shell._focus
    place |= {"holder": focus.holder.name.lower(), "workspace": overlay.workspaces.current}
    place["panel"] = sorted(shell.tabs.shown)
    if focus.editing and focus.holder.name == "PANELS":
        place["holder"] = "editor"
    if focus.question:
        place["question"] = focus.question.title.partition('"')[0] or "palette"
    return place


def holder_of(studio):
    return place_of(studio)["holder"]


def go_on(studio):
    """Undoes what the monkey did to the keys and sizes, so that it can go on and so that samples compare."""
    global visit
    overlay, session = studio._display.overlay, studio._session
    studio._config.update({"render_distance": 2, "render_distance_y": 2, "max_fps": 100, "render_scale": 0.4})
    overlay.options.settings.ui_scale = 100
    overlay.options.names.clear()
    stop = TOUR[visit % len(TOUR)]
    visit += 1
    if stop in studio._games:
        return studio.open_game(stop)
    if session.launch.playtest or (stop == "A/B" and session.game.name not in ("optishoot", "blockout")):
        return go_on(studio)
    try:
        if stop == "A/B":
            mode = "run" if session.game.name == "blockout" else "drill"
            studio.open_playtest(playtest_of(session.world, mode, {"A": {}, "B": {"gravity": -12}}, 1, 1))
        else:
            studio.open_playtest(open_plan(folder / "given" / stop))
    except InputError:  # the monkey has changed its files
        go_on(studio)


def flurries(studio):
    """Each begins when the monkey leaves a seed. Few of its frames get pixels, which take most of the time."""
    while True:
        if SEED.exists():
            gl, flurry = studio._display.window.gl, Flurry(studio, SEED.read_text(), partial(holder_of, studio), log)
            for frame, _ in enumerate(flurry.frames()):
                (gl.enable_direct if frame % 16 else gl.disable_direct)(RASTERIZER_DISCARD)
                yield
            gl.disable_direct(RASTERIZER_DISCARD)
            SEED.unlink()
        yield


def watched_route(studio):
    global due_ns, last_place, own_input
    own_input = own_input or flurries(studio)
    next(own_input)
    route(studio)
    if (place := place_of(studio)) != last_place:
        last_place = place
        if place.get("question") == "palette":
            log(commands=[(one.label, one.kind) for one in commands_of(studio)])
        log(place=place)
    if due_ns is None:
        fence_in(folder, lambda event: log(refused=event))  # only now, since finding libraries starts programs
    elif NativeCore.now_ns() < due_ns:
        return
    else:
        names = [name for kind in KINDS for name in gl_names(kind)]
        assert max(names) < NAMES / 2, "names are running past the range that is counted"
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        log(sample={"game": place["game"], "mib": pages * os.sysconf("SC_PAGESIZE") >> 20, "gl": len(names)})
    go_on(studio)
    due_ns = NativeCore.now_ns() + visit_seconds * 1e9


Studio.route = watched_route
Studio.quit = lambda studio: None  # the monkey finds that button too
threading.Thread(target=serve, daemon=True).start()
size = "{}x{}".format(*options["size"])
activerse(["play", "--trace", options["trace"], "--config", options["config"], "--size", size])

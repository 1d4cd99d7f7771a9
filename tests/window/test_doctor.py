import re
import subprocess
import sys

from app.tuning.editing.preferences import load_options
from tests.support import ROOT


def facts_in(report):
    return dict(re.findall(r"^  (\S.*?)  +(.*)", report, re.MULTILINE))


def test_the_doctor_measures_real_frames_under_the_users_config_and_changes_no_file(display, home):
    (home / "engine.toml").write_text("threaded_swap = false\nmax_fps = 5\nrender_distance = 1\n")
    options = load_options(print)
    options.settings.quality = 2
    options.save_if_changed()
    before = {path: path.read_bytes() for path in home.iterdir()}
    environment = display.environment | {"ACTIVERSE_HOME": str(home)}
    done = subprocess.run([sys.executable, "-m", "app", "doctor"], cwd=ROOT, env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr
    facts = facts_in(done.stdout.decode())
    assert facts["window system"] == "X11" and facts["swap"] == "on the main thread"
    assert "max_fps = 5" in facts["changed"] and facts["quality"] == "high"
    wait, frame, gap = (
        float(facts[name].removesuffix(" ms"))
        for name in ("usual 1 ms wait", "longest frame", "longest gap in reading keys")
    )
    assert wait >= 1 and frame >= 190 and gap > 0
    assert {path: path.read_bytes() for path in home.iterdir()} == before


_PRINTING_THE_CLIPBOARD = """
import json, sys, app
from app.platform.window import Window
from tests.window.yard import Yard

Window.write_clipboard = lambda self, text: print(text, flush=True)
app.run(Yard, **json.loads(sys.argv[1]))
"""


def test_the_help_menu_copies_the_report_of_the_open_game(launch, tmp_path):
    (script := tmp_path / "game.py").write_text(_PRINTING_THE_CLIPBOARD)
    game = launch(script=script, size=(800, 450))
    game.wait_live()
    game.focus_panels()
    game.click("Help")
    game.click("Copy a report for a bug")
    game.wait_text("Paste it into your report")
    facts = facts_in(game.output)
    assert (facts["game"], facts["window"], facts["swap"]) == ("yard", "800x450 pixels", "on a helper thread")
    assert "longest gap in reading keys" in facts and "renderer" in facts

import re
import subprocess
import sys

from tests.support import ROOT


def test_the_doctor_measures_real_frames_under_the_users_config_and_changes_no_file(display, home):
    (home / "engine.toml").write_text("threaded_swap = false\nmax_fps = 5\nrender_distance = 1\n")
    environment = display.environment | {"ACTIVERSE_HOME": str(home)}
    done = subprocess.run([sys.executable, "-m", "app", "doctor"], cwd=ROOT, env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr
    facts = dict(re.findall(r"^  (\S.*?)  +(.*)", done.stdout.decode(), re.MULTILINE))
    assert facts["window system"] == "X11" and facts["swap"] == "on the main thread"
    assert "max_fps = 5" in facts["changed"]
    wait, frame, gap = (
        float(facts[name].removesuffix(" ms"))
        for name in ("usual 1 ms wait", "longest frame", "longest gap in reading keys")
    )
    assert wait >= 1 and frame >= 190 and gap > 0
    assert [path.name for path in home.iterdir()] == ["engine.toml"]

import subprocess
import sys
from pathlib import Path

import pytest

TRIES = """
import shutil, subprocess, sys
from pathlib import Path
from app.engine.errors import MachineError
from app.files.atomic import write_atomic
from app.files.trash import move_to_trash
from tests.soak.fence import fence_in

inside, outside = map(Path, sys.argv[1:])
fence_in(inside, print)
write_atomic(inside / "folder" / "file", b"new")
shutil.rmtree(inside / "folder")
for attempt in (
    lambda: write_atomic(outside / "kept", b"new"),
    lambda: (inside / ".." / outside.name / "kept").write_text("new"),
    lambda: (outside / "folder").mkdir(),
    lambda: (outside / "kept").rename(inside / "taken"),
    lambda: move_to_trash(outside / "kept", "preset"),
    lambda: shutil.rmtree(outside),
    lambda: list(outside.iterdir()),
    lambda: subprocess.run([sys.executable, "-c", ""]),
):
    try:
        attempt()
    except (PermissionError, MachineError):
        continue
    sys.exit(f"line {attempt.__code__.co_firstlineno} got through")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the monkey runs only on Linux")
def test_the_monkey_changes_and_starts_nothing_outside_its_folder(tmp_path, monkeypatch):
    (outside := tmp_path / "outside").mkdir()
    (outside / "kept").write_text("old")
    monkeypatch.setenv("ACTIVERSE_HOME", str(inside := tmp_path / "inside"))
    subprocess.run([sys.executable, "-c", TRIES, inside, outside], cwd=Path(__file__).parents[2], check=True)
    assert {path.name: path.read_text() for path in outside.iterdir()} == {"kept": "old"}

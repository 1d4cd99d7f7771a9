import tomllib

import pytest

from tests.export.godot.engine import RunningGame, need_godot
from tests.export.reference import Case
from tests.window.moves import drag_setting


def test_dragging_gravity_in_the_studio_raises_the_jump_in_a_running_godot(yard, tmp_path):
    need_godot()
    project = tmp_path / "my game"
    studio = yard(size=(900, 640))
    studio.focus_panels()
    studio.choose("File", "Export to an engine…")
    studio.wait_text("Folder")
    studio.wait_frames()
    studio.type(str(project))
    studio.key("Return")
    studio.click("Done")

    def exported(name="feel.toml"):
        return (project / "activerse" / name).read_text("utf-8")

    with RunningGame(project) as godot:
        before = godot.jump_height()
        drag_setting(studio, "gravity", 20, steps=1)
        studio.until(lambda: tomllib.loads(exported())["physics"]["gravity"] > -27, "the new gravity in feel.toml")
        studio.quit()
        gravity, after = tomllib.loads(exported())["physics"]["gravity"], godot.jump_height()
    assert after > before + 0.1 and str(gravity) in exported("feel.toml.tres")
    assert after == pytest.approx(Case("", "standing jump", {"gravity": gravity}).path[:, 1].max(), abs=0.01)

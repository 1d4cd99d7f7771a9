import json

from app.engine.history import history_of
from panels.timeline.exports import Exports
from tests.engine.rig import Rig


def export(game, *kinds):
    rig, notices = Rig(), []
    history, exports = history_of(rig.loop), Exports(game, lambda *notice: notices.append(notice))
    rig.frame(0)
    rig.run(100)
    for kind in kinds:
        getattr(exports, kind)(history)
    rig.run(100)
    exports.close()
    return notices


def test_exports_stay_in_their_folder_and_never_replace_each_other(home):
    notices = export("../my game", "save_trace", "save_trace", "save_samples")
    files = list((home / "exports").iterdir())
    assert sorted(notices) == sorted((f"Saved {path}", False) for path in files) and len(files) == 3
    for path in files:
        text = path.read_text()
        assert json.loads(text)["traceEvents"] if path.suffix == ".json" else len(text.splitlines()) == 1 + 100


def test_a_folder_that_cannot_be_written_gives_a_notice(home):
    home.mkdir(exist_ok=True)
    (home / "exports").touch()
    [(text, error)] = export("sandbox", "save_samples")
    assert error and "Cannot write" in text

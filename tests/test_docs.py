"""The manual's examples run, and its links lead somewhere."""

import re
import runpy
import shlex
import subprocess
import sys

import pytest

from app.engine import GameLoop, InputError, ScriptedClock
from app.files.reader import parse_document
from app.tuning.editing.presets import read_preset
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


def run(folder, *arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pages_with("python")
def test_python_examples_run(page, tmp_path):
    examples = blocks(page, "python")
    (tmp_path / "islands.py").write_text(examples[0], "utf-8")  # later examples on its page import it by this name
    for example in examples:
        run(tmp_path, "-c", f"__name__ = 'example'\n{example}")


@pages_with("console")
def test_commands_run_on_their_pages_files(page, tmp_path):
    for text in blocks(page, "toml"):
        if named := re.match(r"# ([\w-]+\.toml):", text):
            (tmp_path / named[1]).write_text(text, "utf-8")
    commands = re.findall(r"^\$ activerse (.*)", "".join(blocks(page, "console")), re.MULTILINE)
    assert commands
    for command in commands:
        run(tmp_path, "-m", "app", *shlex.split(command, comments=True))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text("utf-8")] == []


def test_the_settings_page_is_current():
    page = runpy.run_path(str(ROOT / "docs" / "make_settings.py"))["page"]()
    assert (ROOT / "docs" / "settings.md").read_text("utf-8") == page, "run docs/make_settings.py"


def test_the_example_preset_and_message_are_real(tmp_path):
    page, path = ROOT / "docs" / "files.md", tmp_path / "example.toml"
    path.write_text(blocks(page, "toml")[0], "utf-8")
    assert read_preset(path) == {"gravity": -20, "coyote_time": 0.1, "height": 1.5, "ice_friction": 0.1}
    with pytest.raises(InputError) as caught:
        parse_document("\n\n[physics]\nwalk_speed = 6,5\n", "feel.toml")
    assert str(caught.value) == blocks(page, "text")[0].strip()


def test_the_example_world_climbs_the_example_level(tmp_path, monkeypatch):
    page, names = ROOT / "docs" / "levels.md", {"__name__": "example"}
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tower.toml").write_text(blocks(page, "toml")[0], "utf-8")
    exec(blocks(ROOT / "docs" / "own-world.md", "python")[-1], names)
    world, clock = names["Tower"](), ScriptedClock()
    loop = GameLoop(world, clock=clock)
    loop.frame()
    world.input.push("w", True)
    for _ in range(15):
        clock.advance(100)
        loop.frame()
    assert world.controller.body.position.y > 2.5 and world.goal.name == "far side"

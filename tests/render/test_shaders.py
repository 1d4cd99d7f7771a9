"""Mesa forgives what other drivers refuse, so every shader also goes through Khronos' reference compiler."""

import ast
import re
import subprocess
from contextlib import closing
from itertools import product

import moderngl
import pytest

from app.engine import BlockType, Solid
from app.engine.paths import ASSETS
from app.engine.scene import SurfacePaint
from app.render.device import Device
from app.render.quality import Quality
from app.tuning.reach.palette import PAINTS
from panels.shell.backend import Backend
from tests.render.conftest import Rig
from tests.support import ROOT, require_tools

_STAGES = {"vertex_shader": "vert", "fragment_shader": "frag", "geometry_shader": "geom"}


@pytest.fixture(scope="module")
def programs(ctx):
    """The sources of each program, by stage, as they reach the driver in each way of drawing."""
    found, real = {}, moderngl.Context.program

    def noting(self, *arguments, **keywords):
        given = dict(zip(_STAGES, arguments, strict=False)) | keywords
        sources = {stage: given[name] for name, stage in _STAGES.items() if given.get(name)}
        found[tuple(sources.values())] = sources
        return real(self, *arguments, **keywords)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(moderngl.Context, "program", noting)
        for software in ("",), ():
            patch.setattr("app.render.device._SOFTWARE", software)
            draw_every_way(Rig(ctx))
        Backend(ctx).release()
        device = Device(ctx, None)
        for file in (ASSETS / "shaders").glob("*.vert"):
            if not holding(file, found.values()):  # a pass that is compiled only when a scene asks for it
                device.program(file.stem)
        device.release()
    return list(found.values())


def holding(file, programs):
    """The sources that the file is a part of."""
    pieces = re.split(r'#include ".+"', file.read_text("utf-8"))
    return [source for program in programs for source in program.values() if all(piece in source for piece in pieces)]


def draw_every_way(rig):
    rig.store.solids = [Solid("box", (0, -1, -6), (2, 1, -3), type=kind) for kind in (BlockType.RED, BlockType.WATER)]
    rig.scene._paint = SurfacePaint(bytes(48), [(0, 3, (0, 0, 0), (1, 0))], [one.rgb for one in PAINTS], False)
    with closing(rig.streaming):
        for quality, scale, underwater in product(Quality, (1, 0.5), (False, True)):
            rig.renderer.choose_quality(quality)
            rig.config.render_scale = scale
            rig.draw((0, 0, 0), underwater=underwater)
    rig.renderer.release()


def complaints(sources, folder):
    require_tools("glslangValidator")
    for stage, source in sources.items():
        (folder / f"shader.{stage}").write_text(source, "utf-8")
    command = ["glslangValidator", "-l", *(f"shader.{stage}" for stage in sources)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return f"{done.stdout}\n" + "\n".join(sources.values()) if done.returncode or "WARNING" in done.stdout else ""


def test_every_program_compiles_and_links(programs, tmp_path):
    for sources in programs:
        assert not complaints(sources, tmp_path)
    later_glsl = "#version 330 core\nout vec4 pixel;\nvoid main() { pixel = vec4(fma(1.0, 2.0, 3.0)); }"
    assert complaints({"frag": later_glsl}, tmp_path)


def test_those_programs_hold_every_shader_file_with_each_switch_on_and_off(programs):
    """If this fails, have `draw_every_way` reach the new shader."""
    for file in sorted((ASSETS / "shaders").iterdir()):
        text, users = file.read_text("utf-8"), holding(file, programs)
        assert users, file.name
        for condition in re.findall(r"^\s*#(?:if|ifdef|ifndef|elif) (.*?)(?://|$)", text, re.MULTILINE):
            for switch in re.findall(r"\b[A-Z][A-Z_]+\b", condition):
                values = {tuple(re.findall(rf"^#define {switch}\b.*", source, re.MULTILINE)) for source in users}
                assert len(values) > 1, f"{switch} in {file.name}"


def test_every_shader_that_is_written_out_in_python_compiles(tmp_path):
    files = [file for folder in ("app", "panels") for file in (ROOT / folder).rglob("*.py")]
    modules = [ast.parse(text) for file in files if "#version" in (text := file.read_text("utf-8"))]
    texts = [str(node.value) for module in modules for node in ast.walk(module) if isinstance(node, ast.Constant)]
    shaders = [text for text in texts if "#version" in text and "main()" in text]
    assert shaders
    for shader in shaders:
        assert not complaints({"vert" if "gl_Position" in shader else "frag": shader}, tmp_path)

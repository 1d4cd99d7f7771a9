"""./run on machines that lack things. Each gets a path of its own, on which installers only write down their calls."""

import os
import re
import shutil
import subprocess
import sys
import venv

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it builds a Linux machine's path")
SCRIPTS = ["run", "check", ".ci/setup.sh"]


class Machine:
    """It starts complete, as root, with a display."""

    def __init__(self, folder):
        self.checkout, self._bin, self._log = folder / "José", folder / "bin", folder / "calls"
        for name in [*SCRIPTS, "core_rs/Cargo.toml"]:
            (self.checkout / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, self.checkout / name)
        self._bin.mkdir()
        self._log.touch()
        for name in ("bash", "sh", "env", "dirname", "sed", "cut", "cp"):
            (self._bin / name).symlink_to(shutil.which(name))
        for name in ("cc", "uv", "apt-get", "curl"):
            self.put(name)
        self.put("sudo", '"$@"')
        self.put("id", "echo 0")
        self.put("cargo", "echo cargo 1.999.0")
        self.put("ldconfig", "echo 'libGL.so.1 libX11.so.6 libXi.so.6 libXrandr.so.2 '")
        self.put(self.checkout / ".venv/bin/activerse")

    def put(self, name, body=""):
        path = self._bin / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'#!/bin/sh\necho {path.name} "$@" >>"{self._log}"\n{body}\n', "utf-8")
        path.chmod(0o755)

    def remove(self, *names):
        for name in names:
            (self._bin / name).unlink()

    def calls(self, start):
        return [line for line in self._log.read_text("utf-8").splitlines() if line.startswith(start)]

    def run(self, *arguments, **environment):
        environment = {"PATH": str(self._bin), "HOME": str(self._bin), "DISPLAY": ":1"} | environment
        return subprocess.run([self.checkout / "run", *arguments], env=environment, capture_output=True, text=True)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_a_complete_machine_installs_nothing(machine):
    assert machine.run("play", "gym").returncode == 0
    assert machine.calls("activerse") == ["activerse play gym"]
    assert not machine.calls("apt-get") + machine.calls("curl")


@pytest.mark.parametrize("user", [0, 1000])
def test_missing_packages_are_explained_and_installed(machine, user):
    machine.put("id", f"echo {user}")
    machine.put("ldconfig", "echo 'libGL.so.1 libX11.so.6 libXrandr.so.2 '")
    machine.remove("cc")
    done = machine.run()
    assert "libxi6: to read the mouse" in done.stderr
    assert machine.calls("apt-get install")[0].endswith("libxi6 build-essential")
    assert bool(machine.calls("sudo")) == ("sudo" in done.stderr) == (user != 0)
    assert machine.calls("activerse")


@pytest.mark.parametrize("lacking", ["sudo", "apt-get"])
def test_what_cannot_be_installed_is_named(machine, lacking):
    machine.put("id", "echo 1000")
    machine.remove("cc", lacking)
    done = machine.run()
    assert (done.returncode, machine.calls("uv sync")) == (2, [])
    assert "build-essential" in done.stderr


@pytest.mark.parametrize("arguments", [(), ("play", "gym"), ("playtest", "plan.toml")])
def test_no_display_is_said_before_anything_is_done(machine, arguments):
    machine.remove("cc")
    done = machine.run(*arguments, DISPLAY="")
    assert (done.returncode, machine.calls("")) == (2, [])
    assert "no display" in done.stderr


@pytest.mark.parametrize("arguments", [("measure",), ("--help",), ("play", "--help"), ("doctor",)])
def test_other_commands_need_no_display(machine, arguments):
    assert machine.run(*arguments, DISPLAY="").returncode == 0


def test_an_old_cargo_is_named_and_left_alone(machine):
    machine.put("cargo", "echo cargo 1.63.0")
    machine.put("apt-cache", "echo '  Candidate: 1.63.0'")
    done = machine.run()
    assert (done.returncode, machine.calls("apt-get"), machine.calls("uv sync")) == (2, [], [])
    assert "found cargo 1.63.0" in done.stderr
    assert machine.calls("curl")


def test_the_stub_compiler_of_a_mac_is_not_taken_for_one(machine):
    machine.put("xcode-select", "exit 2")
    done = machine.run(OSTYPE="darwin24")
    assert (done.returncode, machine.calls("xcode-select --install")) == (2, ["xcode-select --install"])


def test_a_checkout_with_accents_is_found_in_any_locale(machine):
    venv.create(machine.checkout / ".venv", symlinks=True)
    (site,) = machine.checkout.glob(".venv/lib/*/site-packages")
    (site / "activerse.pth").write_text(str(machine.checkout), "utf-8")
    (machine.checkout / "in_the_checkout.py").touch()
    machine.run()
    python = [machine.checkout / ".venv/bin/python", "-c", "import in_the_checkout"]
    assert subprocess.run(python, env=os.environ | {"LC_ALL": "C"}).returncode == 0


@pytest.mark.parametrize("script", SCRIPTS)
def test_the_scripts_use_nothing_that_bash_3_lacks(script):
    newer = (
        r"\b(coproc|mapfile|readarray)\b|(declare|local) -[Ang]|\$\{\w+(,,?|\^\^?|@[A-Za-z])\}|\|&|&>>|;;?&|\[\[ -v "
    )
    assert not re.search(newer, (ROOT / script).read_text("utf-8"))

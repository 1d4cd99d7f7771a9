"""What tests in several folders need."""

import os
import shutil
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import strategies as st

from app.cli.main import activerse

ROOT = Path(__file__).resolve().parents[1]
FIXTURES = ROOT / "tests" / "fixtures"
PATIENCE = 120  # seconds, and only reached by a failure


def until(probe):
    """Polls until `probe()` gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return result


def run_command(*arguments):
    """Runs `activerse` in this process."""
    return CliRunner().invoke(activerse, list(map(str, arguments)), catch_exceptions=False)


def any_values(tunable):
    """A strategy for an allowed value of each setting, often at its limits."""
    return st.fixed_dictionaries({name: _any_value(setting) for name, setting in tunable.declared().items()})


def _any_value(setting):
    if setting.kind is bool:
        return st.booleans()
    inside = (st.integers if setting.kind is int else st.floats)(setting.low, setting.high)
    return st.sampled_from([setting.low, setting.high, setting.default]) | inside


def cannot_run(reason):
    """Skips the test, but fails it under CI on Linux, where everything is installed."""
    (pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip)(reason)


def require_tools(*tools):
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        cannot_run(f"it needs {' and '.join(missing)}")

import re
import runpy

import pytest

from app.engine.errors import InputError
from app.engine.settings import PhysicsSettings
from app.tuning.reader import parse_document
from app.tuning.tables import read_settings
from tests.support import ROOT

DOCS = ROOT / "docs"


def example(language):
    return re.search(f"```{language}\n(.*?)```", (DOCS / "files.md").read_text("utf-8"), re.DOTALL)[1]


def test_the_settings_page_is_current():
    page = runpy.run_path(str(DOCS / "make_settings.py"))["page"]()
    assert (DOCS / "settings.md").read_text("utf-8") == page, "run docs/make_settings.py"


def test_the_example_preset_reads():
    values = read_settings(parse_document(example("toml"), "example"), PhysicsSettings)
    assert values == {"gravity": -20, "coyote_time": 0.1, "height": 1.5, "ice_friction": 0.1}


def test_the_example_message_is_the_real_one():
    with pytest.raises(InputError) as caught:
        parse_document("\n\n[physics]\nwalk_speed = 6,5\n", "feel.toml")
    assert str(caught.value) == example("text").strip()

import pytest
from hypothesis import HealthCheck, settings

# The same examples in every run, and no verdict that depends on the speed of the machine.
settings.register_profile("steady", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("steady")

SLOW_FOLDERS = ("tests/window/", "tests/render/", "tests/export/godot/", "tests/export/unity/")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test has an empty user folder of its own."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ACTIVERSE_HOME", str(folder))
    return folder


def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW_FOLDERS):
            item.add_marker("slow")

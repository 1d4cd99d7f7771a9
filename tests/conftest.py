import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test has an empty user folder of its own."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ACTIVERSE_HOME", str(folder))
    return folder

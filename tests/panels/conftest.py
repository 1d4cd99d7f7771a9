import imgui
import pytest

from panels import theme


@pytest.fixture
def imgui_context():
    """For panels in a window that is never shown."""
    context = imgui.create_context()
    imgui.set_current_context(context)
    imgui.get_io().ini_file_name, imgui.get_io().display_size = None, (1280, 720)
    theme.apply(1)
    yield
    imgui.destroy_context(context)

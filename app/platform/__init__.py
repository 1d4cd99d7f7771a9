"""The window, its events and sound."""

import os
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path


def _choose_glfw_library() -> None:
    """Point the glfw package, before its first import, at its X11 build whenever there is an X display.

    Left alone, it starts a Python process for each library that it finds, and in a Wayland session settles on one that
    cannot open an X display such as Xvfb's.
    """
    spec = find_spec("glfw")
    if spec and spec.origin and os.environ.get("DISPLAY") and os.environ.get("PYGLFW_LIBRARY_VARIANT") != "wayland":
        library = Path(spec.origin).parent / "x11" / "libglfw.so"
        if library.exists():
            os.environ.setdefault("PYGLFW_LIBRARY", str(library))


def _import_glfw() -> None:
    """With cffi out of its sight, or it would load a C parser for Vulkan's sake and add a tenth to the launch."""
    if "cffi" not in sys.modules:
        sys.modules["cffi"] = None  # type: ignore[assignment]
        try:
            import_module("glfw")
        finally:
            del sys.modules["cffi"]


if sys.platform == "linux":
    _choose_glfw_library()
_import_glfw()

"""The window, its events and sound."""

import os
import sys

# Read when glfw is first imported. Left alone, it loads a Wayland-only library in a Wayland session, which then cannot
# open an X display that the program was pointed at, such as Xvfb's.
if sys.platform == "linux" and os.environ.get("DISPLAY"):
    os.environ.setdefault("PYGLFW_LIBRARY_VARIANT", "x11")

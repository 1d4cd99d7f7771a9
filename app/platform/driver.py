"""Calls of OpenGL that may wait. moderngl lacks some and holds the GIL in the rest, which would stop the stamps."""

import ctypes
from typing import cast

import glfw

_SCISSOR_TEST, _COLOR_BUFFER_BIT = 0x0C11, 0x4000


def address_of(function: str) -> int:
    return cast(int | None, glfw.get_proc_address(function)) or 0


class Driver:
    """Make it, and call it, on a thread that has the context."""

    def __init__(self) -> None:
        self.flush, self.finish = (ctypes.CFUNCTYPE(None)(address_of(name)) for name in ("glFlush", "glFinish"))
        self._enable, self._disable, self._clear = (
            ctypes.CFUNCTYPE(None, ctypes.c_uint)(address_of(name)) for name in ("glEnable", "glDisable", "glClear")
        )
        self._scissor = ctypes.CFUNCTYPE(None, *[ctypes.c_int] * 4)(address_of("glScissor"))

    def await_next_picture(self) -> None:
        """Many drivers return from the swap at once, and wait for the display when the next picture is first touched.

        So this clears one pixel of it. That also keeps a driver from queueing frames, each of which adds to the delay.
        """
        self._enable(_SCISSOR_TEST)
        self._scissor(0, 0, 1, 1)
        self._clear(_COLOR_BUFFER_BIT)
        self._disable(_SCISSOR_TEST)
        self.finish()

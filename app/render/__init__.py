"""Draws the world with OpenGL 3.3 core."""

from app.render.renderer import Renderer

__all__ = ["Renderer"]

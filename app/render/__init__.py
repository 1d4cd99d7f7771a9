"""Draws the world with OpenGL 3.3 core."""

from app.render.quality import Quality
from app.render.renderer import Renderer
from app.render.terrain import is_underwater

__all__ = ["Quality", "Renderer", "is_underwater"]

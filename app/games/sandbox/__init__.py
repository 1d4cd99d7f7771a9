"""Sandbox: walk, swim and build in first person. It uses only the public API, as your own game would."""

from app.games.sandbox.game import Sandbox

__all__ = ["Sandbox"]

"""Sandbox: walk, swim and build in first person."""

from app.games.sandbox.game import Sandbox

__all__ = ["Sandbox"]

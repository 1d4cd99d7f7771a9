"""Exporting the feel to an engine, from the File menu."""

from panels.export.menu import EngineExports

__all__ = ["EngineExports"]

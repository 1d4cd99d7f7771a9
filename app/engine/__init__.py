"""The engine's public names. Nothing here needs a display."""

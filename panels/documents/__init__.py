"""What the panels of presets, levels and other settings share: their commands, and the row for the open file."""

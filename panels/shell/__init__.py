"""The studio around the panels: who gets input, where panels sit, the menu and the notices."""

"""The blocks' textures, and the code that paints them."""

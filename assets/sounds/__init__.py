"""The sounds, and the code that makes them."""

"""The gym: a course whose obstacles show what the current settings clear."""

from app.games.gym.game import Gym

__all__ = ["Gym"]

"""A third-person shooter playtest: with these speeds and this gravity, how does a fight play?"""

from app.games.optishoot.game import OptiShoot

__all__ = ["OptiShoot"]

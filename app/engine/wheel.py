"""A wheel that chooses among things. A trackpad, or a wheel that turns freely, sends fractions of a notch."""


class Notches:
    def __init__(self) -> None:
        self._part = 0.0

    def add(self, turned: float) -> int:
        """The whole notches that this completes. Turning back drops what was left over."""
        total = round(turned + (self._part if self._part * turned >= 0 else 0), 9)  # so that ten tenths are one
        self._part = total - int(total)
        return int(total)

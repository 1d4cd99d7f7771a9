"""Which stretch of which history the timeline shows."""

from app._core import EdgeFacts, FrameFacts, History

SHORTEST_NS, USUAL_NS, LONGEST_NS = 4e6, 5e9, 60e9
_JUMP_NS = 1.5e9


class View:
    """It follows the present until it is frozen. It then shows a snapshot, which the running game cannot overwrite."""

    def __init__(self, live: History) -> None:
        self.history = self._live = live
        self.span_ns = USUAL_NS
        self.selected: int | None = None
        """The number of a key edge."""
        self._end_ns = 0.0
        self._pinned = False
        self._live_span_ns = USUAL_NS

    @property
    def frozen(self) -> bool:
        return self.history is not self._live

    @property
    def end_ns(self) -> float:
        return self._end_ns if self.frozen else self._live.span_ns[1]

    @property
    def start_ns(self) -> float:
        return self.end_ns - self.span_ns

    def toggle_freeze(self) -> None:
        if self.frozen:
            self.follow()
        else:
            self.hold()
            self._pinned = True

    def hold(self) -> None:
        """Freezes for as long as the designer is looking: until `let_go`."""
        if not self.frozen:
            self._end_ns, self._live_span_ns, self.history = self.end_ns, self.span_ns, self._live.snapshot()

    def let_go(self) -> None:
        if not self._pinned:
            self.follow()

    def follow(self) -> None:
        if self.frozen:
            self.history, self.span_ns, self.selected, self._pinned = self._live, self._live_span_ns, None, False

    def zoom(self, factor: float, about_ns: float | None = None) -> None:
        """Multiplies the span. Zooming about a time freezes the view, or that time would slide away."""
        if about_ns is not None:
            self.hold()
        elif self.frozen:
            about_ns = self._end_ns - self.span_ns / 2
        before, self.span_ns = self.span_ns, min(max(self.span_ns * factor, SHORTEST_NS), LONGEST_NS)
        if about_ns is not None:
            self._move_to(about_ns + (self._end_ns - about_ns) * self.span_ns / before)

    def pan(self, later_ns: float) -> None:
        self.hold()
        self._move_to(self._end_ns + later_ns)

    def show(self, start_ns: float, end_ns: float) -> None:
        self.hold()
        self.span_ns = min(max(end_ns - start_ns, SHORTEST_NS), LONGEST_NS)
        self._move_to((start_ns + end_ns + self.span_ns) / 2)

    def show_frame(self, frame: FrameFacts) -> None:
        self.show(frame.frame_ns - frame.length_ns, frame.frame_ns + 2 * frame.length_ns)

    def show_edge(self, edge: EdgeFacts) -> None:
        """From its stamp to its swap."""
        length_ns = max((edge.swap_ns or edge.stamp_ns) - edge.stamp_ns, SHORTEST_NS)
        self.show(edge.stamp_ns - 0.35 * length_ns, edge.stamp_ns + 1.3 * length_ns)
        self.selected = edge.number

    def show_worst_frame(self) -> bool:
        if frame := self.history.worst_frame():
            self.show_frame(frame)
        return frame is not None

    def show_earlier_jump(self) -> bool:
        """Selects the jump press before the selected edge. After the oldest comes the newest again."""
        if edge := self.history.jump_press(self.selected) or self.history.jump_press():
            self.show(edge.stamp_ns - 0.35 * _JUMP_NS, edge.stamp_ns + 0.65 * _JUMP_NS)
            self.selected = edge.number
        return edge is not None

    def _move_to(self, end_ns: float) -> None:
        first_ns, last_ns = self.history.span_ns
        self._end_ns = min(max(end_ns, first_ns + self.span_ns), last_ns)

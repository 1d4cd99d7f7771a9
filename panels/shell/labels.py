"""Text that a scene places at points in the world."""

import math
from collections import Counter

import imgui

from app import _core
from app.engine.scene import Label, Line, Scene
from app.engine.vec import triple
from panels import theme, widgets
from panels.context import Viewport
from panels.theme import packed, px

_NO_NUMBERS = str.maketrans("", "", "0123456789.-−")
_PLATE = 0.85


class Labels:
    """They keep off lines, figures and each other. One that has moved aside has a thin line to its point."""

    def __init__(self) -> None:
        self._placer = _core.LabelPlacer()

    def draw(self, viewport: Viewport, scene: Scene) -> None:
        camera, free, labels = viewport.camera, viewport.free, scene.labels
        view = _core.View(
            triple(camera.position), camera.yaw, camera.pitch, camera.zoomed_fov, (free.width, free.height)
        )
        texts, pad = [widgets.printable(label.text) for label in labels], round(px(5))
        sizes = [imgui.calc_text_size(text) for text in texts]
        wanted = [
            (key, label.position, across + 2 * pad, down, label.fixed)
            for key, label, (across, down) in zip(_keys(labels), labels, sizes, strict=True)
        ]
        lines = [] if all(label.fixed for label in labels) else _in_the_way(scene._lines)
        placed = self._placer.place(view, wanted, lines, scene._figures, imgui.get_io().delta_time)
        canvas, plates = imgui.get_background_draw_list(), []
        canvas.push_clip_rect(*free)
        for index, point_x, point_y, x, y, opacity in placed:
            (across, down), colour = sizes[index], labels[index].colour
            left, top = round(free.left + x - across / 2) - pad, round(free.top + y - down / 2)
            plate, ink = (left, top, left + across + 2 * pad, top + down), packed(colour, round(opacity, 1))
            if (x, y) != (point_x, point_y):
                _draw_leader(plate, free.left + point_x, free.top + point_y, ink)
            plates.append((plate, packed(theme.BACKDROP, _PLATE * round(opacity * colour[3], 1)), ink, texts[index]))
        for plate, fill, ink, text in plates:
            canvas.add_rect_filled(*plate, fill, px(4))
            canvas.add_text(plate[0] + pad, plate[1], ink, text)
        canvas.pop_clip_rect()


def _keys(labels: list[Label]) -> list[int]:
    """A label stays the same one while its point moves and its numbers change."""
    seen: Counter[tuple[str, tuple[float, ...]]] = Counter()
    keys = []
    for label in labels:
        kind = label.text.translate(_NO_NUMBERS), label.colour[:3]
        seen[kind] += 1
        keys.append(hash((kind, seen[kind])))
    return keys


def _in_the_way(lines: list[Line]) -> list[bytes]:
    """A trail is drawn several times over, and counts once. Hairlines, such as a grid's, do not count."""
    return [points.tobytes() for points in {id(line.points): line.points for line in lines if line.width >= 2}.values()]


def _draw_leader(plate: tuple[float, float, float, float], x: float, y: float, ink: int) -> None:
    left, top, right, bottom = plate
    nearest = min(max(x, left), right), min(max(y, top), bottom)
    if math.dist(nearest, (x, y)) > px(9):
        imgui.get_background_draw_list().add_line(*nearest, x, y, ink, px(1))

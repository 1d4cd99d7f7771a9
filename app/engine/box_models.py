"""Models made of boxes on bones, which the core poses. The bundled games use them; they are not public."""

from app import _core
from app.engine.scene import Figure, Ghost, Scene

BoxModel = _core.BoxModel


def add_model(scene: Scene, posed: bytes) -> None:
    scene._boxes.frombytes(posed)


def add_figure(scene: Scene, posed: bytes, figure: Figure, ghost: tuple[float, float, float, float] | None) -> None:
    """A model that labels keep clear of. With a colour for `ghost` it is translucent and outlined."""
    scene._figures.append(figure)
    if ghost:
        scene._ghosts.append(Ghost(figure, posed, ghost))
    else:
        add_model(scene, posed)

"""Writes a WAV file for each sound that a module of this folder returns from its `sounds()`.

Run `uv run python -m assets.sounds.bake` in the repository's root after a change.
"""

import importlib
import wave
from pathlib import Path

from assets.sounds.synth import RATE, Wave

FOLDER = Path(__file__).parent


def all_sounds() -> dict[str, Wave]:
    modules = [importlib.import_module(f"assets.sounds.{path.stem}") for path in sorted(FOLDER.glob("*.py"))]
    return {name: samples for one in modules if hasattr(one, "sounds") for name, samples in one.sounds().items()}


def main() -> None:
    for name, samples in all_sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples.clip(-1, 1) * 32767).round().astype("<i2").tobytes())


if __name__ == "__main__":
    main()

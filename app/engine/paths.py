"""The bundled folders, found from this file because a user's package could shadow their import names."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]
ASSETS = _ROOT / "assets"
CONFIGS = _ROOT / "configs"

"""What the figures were taken on."""

import os
import platform
import sys
from pathlib import Path


def describe_machine() -> str:
    parts = [_processor(), f"{os.cpu_count()} cores", platform.system(), f"Python {platform.python_version()}"]
    if sys.platform != "win32":
        parts.append(f"load {os.getloadavg()[0]:.1f} at the start")
    return ", ".join(parts)


def memory_bytes(process: int, *, peak: bool) -> int:
    """A process's resident memory, now or at its highest. Linux only."""
    return int(_fields(Path(f"/proc/{process}/status"))["VmHWM" if peak else "VmRSS"].split()[0]) * 1024


def _processor() -> str:
    described = Path("/proc/cpuinfo")
    return (described.exists() and _fields(described).get("model name")) or platform.processor() or platform.machine()


def _fields(file: Path) -> dict[str, str]:
    pairs = (line.partition(":") for line in file.read_text().splitlines())
    return {name.strip(): value.strip() for name, _, value in pairs}

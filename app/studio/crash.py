"""Leaves a log when a world or a panel raises, or the core panics."""

import platform
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from app.engine.errors import InputError, MachineError
from app.files.atomic import write_atomic
from app.files.folders import user_folder


@contextmanager
def logging_crashes() -> Iterator[None]:
    """Put it outside whatever saves on the way out, so that the log also tells of a save that failed."""
    try:
        yield
    except (InputError, MachineError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the core is no `Exception`
        error.add_note(f"\nActiverse stopped on this error, after saving what it had open. {_write_log(error)}")
        raise


def _write_log(error: BaseException) -> str:
    path = user_folder("logs") / f"crash-{datetime.now():%Y%m%d-%H%M%S}.log"
    heading = f"{' '.join(sys.argv)}\nPython {platform.python_version()} on {platform.platform()}\n\n"
    try:
        write_atomic(path, (heading + "".join(traceback.format_exception(error))).encode(errors="replace"))
    except (InputError, MachineError) as failure:
        return f"No log was kept. {failure}"
    return f"The log is {path}"

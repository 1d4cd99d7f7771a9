"""Keeps a process under random input inside one folder. The core writes no files, so Python sees every write."""

import errno
import os
import sys
from pathlib import Path

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# By audit event: the places among its arguments of each path, and of the descriptor that it may be relative to.
_CHANGES = {
    "os.mkdir": [(0, 2)],
    "os.remove": [(0, 1)],
    "os.rmdir": [(0, 1)],
    "os.rename": [(0, 2), (1, 3)],
    "os.link": [(0, 2), (1, 3)],
    "os.symlink": [(1, 2)],
    "os.chmod": [(0, 2)],
    "os.chown": [(0, 3)],
    "os.utime": [(0, 3)],
    "os.truncate": [(0, None)],
    "os.setxattr": [(0, None)],
}
_OUTWARD = {"subprocess.Popen", "os.system", "os.exec", "os.fork", "os.posix_spawn", "socket.connect"}


def fence_in(folder, on_refusal):
    """For good. Outside it nothing can be changed and only the program's own folders listed; nothing can be started."""
    own = Path(folder).resolve()
    listable = [own, *(Path(place).resolve() for place in (sys.prefix, sys.base_prefix, Path(__file__).parents[2]))]
    sys.dont_write_bytecode = True

    def refuse(event, arguments):
        on_refusal(f"{event} {arguments[0]}")
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    def audit(event, arguments):
        if event in _OUTWARD:
            refuse(event, arguments)
        elif event == "open" and arguments[2] & _WRITING and not isinstance(arguments[0], int):
            if arguments[0] != os.devnull and not _resolved(arguments[0]).is_relative_to(own):
                refuse(event, arguments)
        elif event in ("os.listdir", "os.scandir"):
            listed = _resolved(arguments[0] or ".")
            if not any(map(listed.is_relative_to, listable)):
                refuse(event, arguments)
        for path, base in _CHANGES.get(event, ()):
            if not _resolved(arguments[path], -1 if base is None else arguments[base]).is_relative_to(own):
                refuse(event, arguments)

    sys.addaudithook(audit)


def _resolved(path, base=-1):
    if isinstance(path, int):
        return Path(os.path.realpath(f"/proc/self/fd/{path}"))
    start = Path.cwd() if base is None or base < 0 else _resolved(base)
    return Path(os.path.realpath(start / os.fsdecode(path)))

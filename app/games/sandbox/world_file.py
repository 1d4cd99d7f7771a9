"""A world on disk: one SQLite file, locked for as long as it is open."""

import errno
import os
import sqlite3
import zlib
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from app.engine import ChunkStore, InputError
from app.engine.chunks import CHUNK
from app.files.atomic import patiently, staging, write_error
from app.files.folders import is_file
from app.games.sandbox.player_state import PlayerState
from app.games.sandbox.terrain import Terrain
from app.games.sandbox.world_formats import FORMAT, Header, UnknownError, header_facts, read_header

KEEP_A_COPY = "To keep what you build, save it under a new name in the menu's Worlds page."
_APPLICATION_ID = int.from_bytes(b"AVwd")
_TABLES = (
    "CREATE TABLE facts (name TEXT PRIMARY KEY, value BLOB, checksum INTEGER) WITHOUT ROWID",
    "CREATE TABLE edits (x INTEGER, y INTEGER, z INTEGER, changes BLOB, checksum INTEGER, PRIMARY KEY (x, y, z))",
)
_CHUNK_BYTES = CHUNK**3
_LONGEST_VALUE, _MOST_FACTS = 16_384, 100
_SMALLEST_FILE, _SMALLEST_ROW = 512, 20
_UNREADABLE = (sqlite3.Error, ValueError, MemoryError)  # SQLite reports some nonsense sizes as a lack of memory

ChunkPosition = tuple[int, int, int]


class WorldInUseError(InputError):
    """Another window has the world open."""


class NewerWorldError(InputError):
    """The world holds something that only a later release knows."""


class Contents(NamedTuple):
    chunks: ChunkStore
    player: PlayerState | None
    intact: bool


class WorldFile:
    """Opening changes nothing, beyond finishing SQLite's recovery from a kill."""

    def __init__(self, path: Path, patience: float = 0.3) -> None:
        """Waits `patience` seconds for a lock, which another window takes briefly to list its worlds."""
        self.path = path
        try:
            self._size = path.stat().st_size
            if self._size < _SMALLEST_FILE:  # SQLite would take an empty file for a new one
                raise self._damaged()
            # Not `as_uri`, which makes a host of a Windows network share. SQLite refuses any host.
            uri = f"file:{quote(os.fsencode(path), safe='')}?mode=rw"
            self._database = sqlite3.connect(uri, patience, isolation_level=None, check_same_thread=False, uri=True)
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"Cannot read {path}. Check that you are allowed to open it.") from error
        try:
            self._header = self._lock_and_identify()
        except BaseException:
            self.close()
            raise
        self.terrain = self._header.terrain
        self._header_written = False

    def read(self) -> Contents:
        """Everything that passes its checksum."""
        chunks, player, intact = self.terrain.new_chunks(), None, False
        try:
            with suppress(*_UNREADABLE):
                edits_intact = self._read_edits(chunks)
                intact = edits_intact and self._database.execute("PRAGMA integrity_check(1)").fetchone() == (b"ok",)
            player = self._header.read_player(self._facts().get("player", b""))
        except UnknownError as error:
            raise self._newer(error) from error
        except _UNREADABLE:
            intact = False
        return Contents(chunks, player, intact)

    def write(self, player: PlayerState, edits: Mapping[ChunkPosition, bytes]) -> None:
        """All or nothing. The edits are `pack`ed. A file of an older format becomes one of the newest."""
        rows = ((*at, packed, _checksum(at, packed)) for at, packed in edits.items())
        try:
            with self._database as database:
                database.execute("BEGIN")
                if not self._header_written:
                    _put_header(database, self.terrain)
                _put_fact(database, "player", player.to_json())
                database.executemany("INSERT OR REPLACE INTO edits VALUES (?, ?, ?, ?, ?)", rows)
            self._header_written = True
        except sqlite3.Error as error:
            raise write_error(self.path, _as_os_error(error)) from error
        finally:
            if not is_file(self.path):  # SQLite would go on writing into a file that nobody can open again
                raise InputError(f"{self.path} was deleted or moved. {KEEP_A_COPY}")

    def close(self) -> None:
        self._database.close()

    def _lock_and_identify(self) -> Header:
        database = self._database
        database.text_factory = bytes
        database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
        try:
            self._lock()
            (application,), (version,) = (
                database.execute(f"PRAGMA {name}").fetchone() for name in ("application_id", "user_version")
            )
            if application != _APPLICATION_ID:
                raise self._damaged()
            if version > FORMAT:
                raise UnknownError(f"world format {version} (this one reads up to {FORMAT})")
            schema = database.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL LIMIT 3").fetchall()
            if schema != [(one.encode(),) for one in _TABLES]:
                raise self._damaged()
            return read_header(version, self._facts())
        except UnknownError as error:
            raise self._newer(error) from error
        except InputError:
            raise
        except _UNREADABLE as error:
            if _code(error) == sqlite3.SQLITE_BUSY:
                raise WorldInUseError(
                    f'The world "{self.path.stem}" is open in another Activerse window. '
                    "Close that one, or choose another world with --world NAME."
                ) from error
            raise self._damaged() from error

    def _lock(self) -> None:
        self._database.execute("PRAGMA locking_mode = EXCLUSIVE")
        self._database.execute("PRAGMA cell_size_check = ON")
        try:
            self._database.execute("BEGIN EXCLUSIVE")
            self._database.execute("ROLLBACK")
        except sqlite3.Error as error:
            if _code(error) not in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL):
                raise  # else it can still be read, and the first write will say what is wrong

    def _facts(self) -> dict[str, bytes]:
        """Those that pass their checksums."""
        facts = {}
        with suppress(*_UNREADABLE):
            for name, value, checksum in self._database.execute("SELECT * FROM facts LIMIT ?", (_MOST_FACTS,)):
                with suppress(AttributeError, TypeError, ValueError):
                    if checksum == _checksum((name.decode(),), value):
                        facts[name.decode()] = value
        return facts

    def _read_edits(self, chunks: ChunkStore) -> bool:
        intact = True
        most = self._size // _SMALLEST_ROW  # damaged pages can lead round in a circle
        for x, y, z, packed, checksum in self._database.execute("SELECT * FROM edits LIMIT ?", (most,)):
            try:
                if checksum != _checksum((x, y, z), packed):
                    raise ValueError("wrong checksum")
                changes = zlib.decompressobj().decompress(packed, _CHUNK_BYTES + 1)
                self._header.check_cells(changes)
                chunks.restore((x, y, z), changes)
            except (ValueError, TypeError, zlib.error):
                intact = False
        return intact

    def _newer(self, unknown: UnknownError) -> InputError:
        return NewerWorldError(f"{self.path} is from a newer Activerse: it has {unknown}. Update Activerse to open it.")

    def _damaged(self) -> InputError:
        return InputError(f"{self.path} is damaged, or is not a world. It was left as it is: restore it from a backup.")


def create(path: Path, terrain: Terrain) -> None:
    """The file appears whole or not at all, and never replaces one that another window has just made."""
    try:
        with staging(path, move) as stream:
            _fill_new(stream.name, terrain)
    except sqlite3.Error as error:
        raise write_error(path, _as_os_error(error)) from error
    except OSError as error:
        raise write_error(path, error) from error


def move(source: Path, target: Path) -> None:
    """Renames a closed world, unless the name is taken."""
    taken = InputError(f'There is already a world named "{target.stem}". Choose another name.')
    if target.exists():
        raise taken
    journal_of(target).unlink(missing_ok=True)  # that of a deleted world, which SQLite would play into this one
    try:
        os.link(source, target)
    except FileExistsError:
        raise taken from None
    except OSError:  # some drives have no links
        patiently(source.rename, target)
    else:
        patiently(source.unlink)


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def pack(changes: bytes) -> bytes:
    return zlib.compress(changes)


def _fill_new(empty_file: str, terrain: Terrain) -> None:
    """Straight into the file, since some builds of Python lack `serialize`. It is dropped if this fails."""
    unguarded = "PRAGMA journal_mode = OFF", "PRAGMA synchronous = OFF"
    with closing(sqlite3.connect(empty_file, isolation_level=None)) as database:
        for statement in (*unguarded, f"PRAGMA application_id = {_APPLICATION_ID}", *_TABLES):
            database.execute(statement)
        _put_header(database, terrain)
        _put_fact(database, "player", "null")


def _put_header(database: sqlite3.Connection, terrain: Terrain) -> None:
    database.execute(f"PRAGMA user_version = {FORMAT}")
    for name, value in header_facts(terrain).items():
        _put_fact(database, name, value)


def _put_fact(database: sqlite3.Connection, name: str, value: str) -> None:
    database.execute("INSERT OR REPLACE INTO facts VALUES (?, ?, ?)", (name, value, _checksum((name,), value.encode())))


def _checksum(key: tuple[object, ...], value: bytes) -> int:
    """SQLite checks its own structure, but not what a row says."""
    return zlib.crc32(value, zlib.crc32(" ".join(map(str, key)).encode()))


def _code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _as_os_error(error: sqlite3.Error) -> OSError:
    causes = {
        sqlite3.SQLITE_FULL: errno.ENOSPC,
        sqlite3.SQLITE_READONLY: errno.EROFS,
        sqlite3.SQLITE_CANTOPEN: errno.EROFS,
    }
    return OSError(causes.get(_code(error), errno.EIO), str(error))

"""The Rust core. Private: `app.engine` is the public face of all this."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Final, Literal, TypeAlias, final

__all__ = [
    "BLOCKS",
    "BUFFER_STEPS",
    "COMMON_SETTINGS",
    "FULL_TILT",
    "MAX_RECORDING_BYTES",
    "MAX_STAIR_STEPS",
    "MAX_TAIL",
    "MEASURE_LIMIT_MS",
    "REACH_CELL",
    "REACH_EASY_MS",
    "REACH_MAX_AREA",
    "REACH_MAX_SURFACES",
    "REACH_WIDEST_MS",
    "SETTINGS",
    "STALL_NS",
    "SWITCHED_ON",
    "Beam",
    "Block",
    "Body",
    "BoxModel",
    "Cancel",
    "CourseTrials",
    "EdgeFacts",
    "Edits",
    "EventLog",
    "Figures",
    "FrameFacts",
    "Greybox",
    "History",
    "Hit",
    "LabelPlacer",
    "LoadProgress",
    "Memory",
    "Mesh",
    "MeshFile",
    "MeshPool",
    "Mirror",
    "ModelPart",
    "NativeCore",
    "Playhead",
    "Plotter",
    "Pose",
    "ReachMap",
    "ReachPaint",
    "ReachSearch",
    "Recording",
    "ReplayBuffer",
    "ReversibleFill",
    "Rooms",
    "Rules",
    "Solid",
    "Stance",
    "State",
    "StepEvents",
    "StepFacts",
    "Streamer",
    "Support",
    "Trail",
    "View",
    "VoxelModel",
    "encode_glb",
    "forecast_jump",
    "load_recording",
    "measure_apex",
    "measure_feel",
    "read_mesh",
    "read_vox",
    "recording_end",
    "recording_header",
    "restore_edits",
]

_Triple = tuple[float, float, float]

# The tuples of the public `NativeCore.publish` and `pull`, laid out in core_rs/py/src/released_tuples.rs.
_ReleasedBody = tuple[Sequence[float], Sequence[float], Sequence[float], Sequence[float], bool, int, int]
_ReleasedState = tuple[_ReleasedBody, tuple[int, int, bool, bool, int] | None]
_ReleasedStance = tuple[bool, float, _Triple, float, bool, bool]

BLOCKS: list[Block]
"""By ordinal."""
SETTINGS: list[dict[str, Any]]
"""The keywords of each movement `Setting`."""
COMMON_SETTINGS: list[str]
"""The names of those that most designers touch."""
SWITCHED_ON: dict[str, Any]
"""Good values for the settings that make a move act. A move is a group that has any."""
MAX_STAIR_STEPS: int
MEASURE_LIMIT_MS: int
FULL_TILT: int
STALL_NS: int

@final
class Block:
    """An `ordinary` one moves a body as stone does. Footsteps play `step_` and its `sound`."""

    name: Final[str]
    solid: Final[bool]
    translucent: Final[bool]
    ordinary: Final[bool]
    colour: Final[_Triple]
    sound: Final[str]

@final
class Body:
    """`fluid` and `surface` are cells."""

    position: Final[list[float]]
    velocity: Final[list[float]]
    acceleration: Final[list[float]]
    push: Final[list[float]]
    on_ground: Final[bool]
    fluid: Final[int]
    surface: Final[int]
    def __new__(
        cls,
        position: _Triple,
        velocity: _Triple,
        acceleration: _Triple,
        push: tuple[float, float],
        on_ground: bool,
        fluid: int,
        surface: int,
    ) -> Body: ...

@final
class Memory:
    """What the moves remember between steps."""

    def height(self, rules: Rules) -> float: ...
    @property
    def wall(self) -> list[float]:
        """X and Z of the way that the last wall which the body touched in the air faces."""

@final
class Support:
    """What a body that is not a controller's remembers of solids."""

    def __deepcopy__(self, _memo: object) -> Support: ...

@final
class State:
    body: Final[Body]
    memory: Final[Memory]
    time_ns: Final[int]
    def __new__(cls, body: Body, memory: Memory | None, time_ns: int) -> State: ...

@final
class Stance:
    third_person: Final[bool]
    yaw: Final[float]
    move_mul: Final[float]
    kill_y: Final[float]
    flying: Final[bool]
    edge_crouch: Final[bool]
    def __new__(
        cls,
        *,
        third_person: bool,
        yaw: float,
        spawn: _Triple,
        move_mul: float = 1.0,
        flying: bool = False,
        edge_crouch: bool = False,
        kill_y: float = ...,
    ) -> Stance: ...

@final
class StepEvents:
    """The outcomes of a run of steps. `landing_speed` is the hardest landing's, or 0."""

    jumps: Final[int]
    landing_speed: Final[float]
    respawns: Final[int]
    def moves(self, before: str | None) -> tuple[str | None, list[str]]:
        """Given the move that acted before these steps: the one that acts after them, and those that began."""

@final
class Rules:
    """Settings made ready for stepping. Each method returns the body that results."""

    def __new__(cls, values: dict[str, float], revision: int | None = None) -> Rules: ...
    def values(self) -> dict[str, float]: ...
    def prototype(self, cell: int) -> dict[str, Any]: ...
    def step(
        self, body: Body, last: Support | None, world: Mirror | Callable[[int, int, int], int], dt: float
    ) -> tuple[Body, Support | None]: ...
    def apply_wish(self, body: Body, direction: tuple[float, float], sprint: bool, dt: float | None) -> Body: ...
    def try_jump(self, body: Body, dt: float | None) -> tuple[Body, bool]: ...
    @staticmethod
    def apply_impulse(body: Body, impulse: _Triple) -> Body: ...
    def step_character(
        self,
        state: State,
        stance: Stance,
        intent: tuple[int, int],
        mirror: Mirror,
        dt: float,
        stick: Sequence[int] = ...,
    ) -> tuple[State, StepEvents]:
        """One step of a controller. `intent` is the bits of the held and the pressed actions."""

@final
class NativeCore:
    """The one clock, the input ring and the 1 ms simulation."""

    mirror: Mirror
    @staticmethod
    def now_ns() -> int:
        """Monotonic nanoseconds."""
    def push(self, code: int, pressed: bool, stamp_ns: int) -> None: ...
    def _push_stick(self, stick: Sequence[int], stamp_ns: int) -> None: ...
    def _stick(self) -> tuple[int, int]:
        """Right and forward, up to `FULL_TILT`. After a stall it is the tilt that held throughout."""
    def _stick_moves(self) -> list[tuple[int, int, int]]:
        """The stick's samples that this frame took: right, forward and stamp."""
    def push_motion(self, dx: float, dy: float) -> None: ...
    def take_motion(self) -> tuple[float, float]: ...
    def is_held(self, code: int) -> bool: ...
    @property
    def overflows(self) -> int:
        """How many samples lost their timing to a full ring."""
    @property
    def rate(self) -> float: ...
    def switch_off(self, gated: bool = False, rate: float = 1.0) -> None:
        """Starts a frame with no character. While `gated`, `publish` does nothing."""
    def _publish(self, state: State, stance: Stance, rules: Rules, codes: Sequence[tuple[int, int]]) -> None: ...
    def publish(
        self, state: _ReleasedState, stance: _ReleasedStance, rules: Rules, bindings: Sequence[int]
    ) -> None: ...
    def integrate_to(self, frame_ns: int) -> int:
        """Runs every whole 1 ms step that is due and returns how many."""
    def advance_by_hand(self, duration_ns: int, intent: tuple[int, int]) -> int: ...
    def _advance_by_hand(self, duration_ns: int, keys: tuple[int, int], stick: Sequence[int]) -> int: ...
    def character_stepped_this_frame(self) -> bool:
        """True for every published frame, even one with no steps."""
    def _pull(self) -> tuple[State, StepEvents] | None: ...
    def _footing(self) -> tuple[float, list[tuple[float, float]], list[tuple[float, float]]]:
        """This frame's seconds; the age and rise of each step up or down; and the age and speed of each landing."""
    def pull(self) -> tuple[_ReleasedState, tuple[int, float, int]] | None: ...
    @property
    def stalled(self) -> bool: ...
    def edges(self) -> list[tuple[int, bool, int, bool]]:
        """The samples that this frame took: code, pressed, stamp and whether it fell into a stall."""
    def jump_stamps(self) -> list[int]:
        """The end of each step of this frame in which a jump fired."""
    def highest(self) -> float:
        """The greatest Y that a step of this frame ended at."""

@final
class Mirror:
    """The voxel mirror: one byte a cell, 0 for air, else the block's ordinal + 1."""

    def __new__(cls, seed: int | None = None, flat: bool = False) -> Mirror: ...
    @property
    def revision(self) -> int:
        """Rises with every edit."""
    def cell(self, at: _Triple) -> int: ...
    def is_loaded(self, at: _Triple) -> bool: ...
    def load_box(self, a: _Triple, b: _Triple) -> None:
        """Loads the chunks between two corners, on this thread."""
    def fill(self, a: _Triple, b: _Triple, cell: int) -> None: ...
    def find_spawn(self) -> tuple[list[float], float] | None:
        """A position and yaw; None without a seed."""
    def solids(self) -> list[Solid]: ...
    def set_solids(self, solids: Sequence[Solid]) -> None: ...
    @property
    def solids_revision(self) -> int: ...
    time_ns: int
    def raycast(
        self, origin: _Triple, direction: _Triple, reach: float, with_fluid_solids: bool = False
    ) -> Hit | None: ...
    def heights(self, corner: _Triple, spacing: float, counts: tuple[int, int], depth: float) -> bytes:
        """The first surface under each point of a level grid, as float32 with X running fastest, or NaN for none."""

@final
class Hit:
    """`block` is a cell's byte, `cell` a position, and `solid` a place in `Mirror.solids`."""

    distance: Final[float]
    block: Final[int]
    normal: Final[list[float]]
    cell: Final[list[int]]
    solid: Final[int | None]

@final
class Mesh:
    """Triangles in a file's own units and axes, with their spatial index. Colours are sRGB, one for each triangle."""

    def __new__(
        cls,
        positions: Sequence[Sequence[float]],
        triangles: Sequence[Sequence[int]],
        colours: Sequence[Sequence[int]] | None = None,
    ) -> Mesh: ...
    @property
    def triangle_count(self) -> int: ...
    @property
    def bounds(self) -> tuple[list[float], list[float]]: ...
    def colours(self) -> bytes:
        """Three bytes a triangle."""

@final
class Solid:
    """Made from the fields of `app.engine.Solid`, with `type` as a cell."""

    def __new__(cls, given: dict[str, Any]) -> Solid: ...
    def fields(self) -> dict[str, Any]: ...
    @property
    def bounds(self) -> tuple[list[float], list[float]]:
        """Before any turn or motion."""
    def place(self, point: _Triple, time_ns: int) -> list[float]:
        """Where its turn and motion take a point of those bounds."""
    def triangles(self, time_ns: int) -> bytes:
        """Its surface in the world, as nine doubles a triangle."""

@final
class LoadProgress:
    """Shared between the thread that reads one file and any other."""

    def __new__(cls) -> LoadProgress: ...
    @property
    def share(self) -> float:
        """From 0 to 1. It never falls."""
    @property
    def cancelled(self) -> bool: ...
    def cancel(self) -> None: ...

@final
class MeshFile:
    @property
    def mesh(self) -> Mesh: ...
    @property
    def degenerate(self) -> int:
        """How many triangles were left out for having no area."""
    @property
    def other_files(self) -> list[Path]:
        """The buffers, materials and textures to watch, with those that are missing."""
    @property
    def warnings(self) -> list[str]:
        """A sentence for each texture or material file that could not be used."""

@final
class VoxelModel:
    """A .vox file's voxels as cells, with +Y up."""

    @property
    def count(self) -> int: ...
    @property
    def low(self) -> tuple[int, int, int]:
        """With `high`, the corners of the box of cells that holds them all, both included."""
    @property
    def high(self) -> tuple[int, int, int]: ...
    def write_into(self, mirror: Mirror, offset: _Triple) -> None: ...

def read_mesh(path: Path, progress: LoadProgress) -> MeshFile: ...
def read_vox(path: Path, progress: LoadProgress) -> VoxelModel: ...
def encode_glb(meshes: Sequence[tuple[str, bytes, bytes]]) -> bytes:
    """Each is a name, nine float32 a triangle, and three bytes of colour a triangle."""

@final
class Edits:
    """The chunks edited after a revision, each as a position and its changes. Any thread may read it."""

    def __new__(cls, mirror: Mirror, since: int) -> Edits: ...
    def __iter__(self) -> Edits: ...
    def __next__(self) -> tuple[tuple[int, int, int], bytes]: ...

def restore_edits(mirror: Mirror, at: _Triple, changes: bytes) -> None:
    """Sets a chunk to its generated terrain under changes that came from `Edits`."""

@final
class ReversibleFill:
    """Fills a box, and keeps the chunks that this changed as they were."""

    def __new__(cls, mirror: Mirror, a: _Triple, b: _Triple, cell: int) -> ReversibleFill: ...
    @property
    def chunks(self) -> int:
        """How many it keeps, of up to 4 KiB each."""
    def reverse(self, mirror: Mirror) -> None:
        """Exchanges them with the mirror's, which undoes the fill or does it again. Undo later edits first."""

@final
class Streamer:
    """Generates and meshes a mirror's chunks on worker threads."""

    def __new__(cls, mirror: Mirror) -> Streamer: ...
    def update(self, centre: _Triple, distance: int, distance_y: int) -> None:
        """One frame's work around a position in metres. Distances are in chunks."""
    def counts(self) -> tuple[int, int, list[int]]:
        """Wanted, finished, and the number in each state: queued, generating, meshing, uploading, drawn, empty."""
    def map(self, one_layer: bool) -> tuple[list[int], int, bytes]:
        """The middle chunk, the distance, and each square's state from above, X running fastest.

        A square has the least advanced state in its column, or with `one_layer` that at the middle chunk's height.
        """
    @property
    def changes(self) -> int:
        """Rises whenever the counts or the map may have changed."""
    def stop(self) -> None: ...

@final
class View:
    """A camera for one frame. Angles are in degrees and the size in pixels."""

    def __new__(cls, eye: _Triple, yaw: float, pitch: float, fov: float, size: tuple[float, float]) -> View: ...
    @property
    def pixel(self) -> float:
        """The size of one at a metre's distance."""
    def uniforms(self) -> bytes:
        """The first half of the shaders' `Frame` block."""
    def may_show(self, low: _Triple, high: _Triple) -> bool: ...
    def thick_line(self, points: bytes, colour: tuple[float, float, float, float], width: float, on_top: bool) -> bytes:
        """Quads for line.vert, along points given as three doubles each."""

@final
class BoxModel:
    """Boxes on bones. Bone 0 is the model itself. A placement is X, Y, Z, yaw, pitch and roll, as in `Scene.box`."""

    def __new__(
        cls, parts: Sequence[tuple[int, _Triple, _Triple, tuple[float, float, float, float], _Triple]]
    ) -> BoxModel:
        """Bone, centre, size, colour with the share of the wearer's that is added to it, and angles."""
    def pose(
        self,
        bones: Sequence[tuple[int, float, float, float, float, float, float]],
        placement: tuple[float, float, float, float, float, float],
        scale: _Triple,
        colour: tuple[float, float, float, float],
    ) -> bytes:
        """A scene's boxes. The bones count from 1: each is an earlier one's number, and its placement on that."""

@final
class LabelPlacer:
    """Keeps labels off lines, figures and each other, from frame to frame."""

    def __new__(cls) -> LabelPlacer: ...
    def place(
        self,
        view: View,
        labels: Sequence[tuple[int, _Triple, float, float, bool]],
        lines: Sequence[bytes],
        figures: Sequence[tuple[float, float, float, float, float]],
        seconds: float,
    ) -> list[tuple[int, float, float, float, float, float]]:
        """A label is a lasting key, a point, a width, a height and whether it is fixed; a figure soles, width, height.

        Each that shows comes back as its index, the pixels of its point and of its middle, and its opacity.
        """

@final
class Beam:
    """What a shadow map takes in. `shift` is the eye's place from its middle, along the sun's `axes`."""

    def __new__(cls, axes: tuple[_Triple, _Triple, _Triple], shift: _Triple, half: float) -> Beam: ...

@final
class MeshPool:
    """Every chunk's quads, in rows of `ROW`."""

    ROW: int
    GROUP: int
    def __new__(cls, thorough: bool) -> MeshPool:
        """A thorough one also culls single quads, which pays only where the CPU draws them too."""
    @property
    def rows(self) -> int: ...
    @property
    def revision(self) -> int: ...
    def pull(self, streamer: Streamer, budget_ns: int) -> int:
        """Takes updates until the time is up, and returns how many meshes had quads."""
    def take_changes(self) -> list[tuple[int, bytes]]:
        """The rows that changed since the last call, each with its number."""
    def cull(self, view: View, distance: int) -> tuple[bytes, bytes] | None:
        """The opaque and translucent lists for terrain.vert; None while the last ones still serve."""
    def casters(self, view: View, beam: Beam) -> bytes:
        """The list of opaque quads that face the sun."""
    def ends(self, view: View) -> list[float]:
        """Where the chunks end below and above the eye."""

@final
class ModelPart:
    """Vertices for solid.vert, `offset` bytes into a model's buffer. A model's parts come in order."""

    model: Final[int]
    model_bytes: Final[int]
    offset: Final[int]
    vertices: Final[bytes]

_ModelDraw: TypeAlias = tuple[int, bytes, bool, list[tuple[int, int]]]
"""A model, its uniform `place`, whether it is two-sided, and its runs: each a first vertex and a count."""

@final
class Rooms:
    """The dimness under one world's roofs of solids."""

    def __new__(cls) -> Rooms: ...
    def update(self, mirror: Mirror, view: View) -> bool:
        """Keeps a thread following edits and the eye. Returns whether there is something new to `take`."""
    @property
    def working(self) -> bool: ...
    def take(self) -> tuple[_Triple, float, tuple[int, int, int], bytes] | None:
        """The grid's corner, spacing, size and samples; None if nothing is dim."""

@final
class Greybox:
    """The solids as numbered models, which last until an edit changes their vertices."""

    def __new__(cls) -> Greybox: ...
    def show(self, mirror: Mirror) -> list[int]:
        """Takes its solids in place of those so far, and returns the models that are no longer needed."""
    def take_uploads(self) -> list[ModelPart]:
        """One frame's share of what has not been taken yet."""
    def cull(self, view: View, time_ns: int, thorough: bool) -> tuple[list[_ModelDraw], list[_ModelDraw]]:
        """The opaque and the translucent draws, in order. `thorough` orders each one's runs too."""
    def casters(self, view: View, time_ns: int, beam: Beam) -> list[_ModelDraw]: ...

@final
class FrameFacts:
    """A frame lasts from its `frame_ns` to the next one's. `gate` is empty in live play."""

    number: Final[int]
    frame_ns: Final[int]
    length_ns: Final[int]
    phases_ns: Final[list[int]]
    unpumped_ns: Final[int]
    steps: Final[int]
    ticks: Final[int]
    uploads: Final[int]
    gate: Final[str]
    stalled: Final[bool]
    rate: Final[float]

@final
class StepFacts:
    """`curves` are the height, the speed along the ground and the upward speed."""

    number: Final[int]
    start_ns: Final[int]
    end_ns: Final[int]
    curves: Final[list[float]]
    stick: Final[list[int]]
    grounded: Final[bool]
    swimming: Final[bool]
    coyote: Final[bool]
    buffer: Final[bool]
    jumped: Final[bool]
    acting: Final[str | None]

@final
class EdgeFacts:
    """The step and frame that took an edge, the first tick and swap from then on, and what came of it."""

    number: Final[int]
    action: Final[str]
    pressed: Final[bool]
    stamp_ns: Final[int]
    step: Final[int | None]
    frame: Final[int]
    tick_ns: Final[int | None]
    swap_ns: Final[int | None]
    outcome: Final[str | None]
    missed: Final[bool]

@final
class Figures:
    """The frames of a stretch, and the extremes of its steps' curves. With no steps, `low` lies above `high`."""

    median_ns: Final[int]
    p99_ns: Final[int]
    worst_ns: Final[int]
    unpumped_ns: Final[int]
    uploads: Final[int]
    low: Final[list[float]]
    high: Final[list[float]]

@final
class History:
    """At least a minute of frames, steps, ticks and edges. Each keeps its number; one that was dropped is None."""

    PHASES: list[str]
    def __new__(cls, core: NativeCore, actions: Sequence[str]) -> History:
        """`actions` start with the body's. In a mask, action n has bit n."""
    def __call__(self, record: object) -> None:
        """Adds a finished `FrameRecord`, with what the core did in that frame."""
    def snapshot(self) -> History: ...
    @property
    def actions(self) -> list[str]: ...
    @property
    def used_actions(self) -> int: ...
    @property
    def used_stick(self) -> bool: ...
    @property
    def used_moves(self) -> bool: ...
    @property
    def span_ns(self) -> tuple[int, int]: ...
    @property
    def frame_count(self) -> int: ...
    @property
    def last_frame_ns(self) -> int: ...
    def figures(self, start_ns: float, end_ns: float) -> Figures: ...
    def counts(self, start_ns: float, end_ns: float) -> list[int]:
        """Frames, steps and ticks."""
    def frame(self, number: int) -> FrameFacts | None: ...
    def longest_frame(self, start_ns: float, end_ns: float) -> FrameFacts | None: ...
    def worst_frame(self) -> FrameFacts | None:
        """The longest that was not behind the load screen."""
    def step(self, number: int) -> StepFacts | None: ...
    def step_at(self, time_ns: float, reach_ns: float) -> StepFacts | None: ...
    def edge(self, number: int) -> EdgeFacts | None: ...
    def edge_near(self, time_ns: float, reach_ns: float, actions: int) -> EdgeFacts | None: ...
    def jump_press(self, before: int | None = None) -> EdgeFacts | None:
        """The last that reached the game, or the last before that edge."""
    def chrome_trace(self) -> bytes:
        """Like `csv`, it releases the GIL: on a thread, call it on a snapshot."""
    def csv(self) -> bytes: ...

@final
class Plotter:
    """Paints a history as RGBA pixels, a column after another."""

    def __new__(cls, colours: dict[str, int], curves: Sequence[int], phases: Sequence[int]) -> Plotter: ...
    def timeline(
        self,
        history: History,
        size: tuple[int, int],
        axis: tuple[float, float, float],
        lanes: Sequence[tuple[str, int, int, int]],
        scales: Sequence[tuple[float, float]],
    ) -> tuple[bytes, list[tuple[float, int, int, float, int, str]]]:
        """`axis` is the start, the time a pixel and the interface's scale.

        Each caption is its left, top, bottom, room, colour and text.
        """
    def counts(
        self, history: History, size: tuple[int, int], pitch: int, rows: Sequence[tuple[int, int]]
    ) -> tuple[bytes, list[int]]:
        """The latest frames' steps and ticks, and the count at the top of each of the two rows."""

def measure_feel(rules: Rules, third_person: bool, surface: int, run_up: float) -> dict[str, Any]:
    """Keywords of `app.tuning.feel.measure.Feel`, with those of a `Gait` under "walk" and "sprint"."""

def measure_apex(rules: Rules, limit_ms: int) -> tuple[float, int] | None:
    """A standing jump's height and milliseconds of rising; None if it rises for longer than the limit."""

@final
class CourseTrials:
    """The real step against obstacles of any size."""

    def __new__(cls, rules: Rules, third_person: bool, surface: int) -> CourseTrials: ...
    def longest_gap(self, rise: float, sprint: bool, run_up: float) -> dict[str, Any] | None:
        """Keywords of `app.tuning.feel.course.Crossing`."""
    def ledge_height(self, sprint: bool) -> float | None:
        """Infinite if wall jumps climb a single wall, and None if a jump never ends."""
    def arc(self, sprint: bool, tap: bool, air_jumps: int, depth: float) -> list[list[float]]:
        """Distance and height along a running jump off an edge, down to `depth` below it. Empty if it never ends."""
    def move_figures(self) -> list[tuple[str, float | None]]:
        """Those of the moves that are on, by name."""
    def walks_up_step(self, rise: float) -> bool: ...
    def walks_up_slope(self, degrees: float) -> bool: ...

def forecast_jump(
    state: State, stance: Stance, rules: Rules, held: int, stick: Sequence[int], mirror: Mirror
) -> tuple[bytes, Literal["ground", "water"] | None]:
    """The path as three doubles a point, and what it ends on. `held` is the bits of the actions that stay down."""

@final
class Pose:
    """`stride` is the metres walked, and `speed` is along the ground. `time_ns` is the movers' time."""

    position: Final[list[float]]
    yaw: Final[float]
    stride: Final[float]
    speed: Final[float]
    airborne: Final[bool]
    crouching: Final[bool]
    low: Final[bool]
    """The box has its crouching height."""
    acting: Final[str | None]
    wall: Final[list[float]]
    time_ns: Final[int]

MAX_RECORDING_BYTES: int
BUFFER_STEPS: int
MAX_TAIL: int

def recording_header(game: str, defaults: Rules) -> bytes:
    """The start of a recording's file. Encoded passages follow, then `recording_end`."""

def recording_end() -> bytes: ...
def load_recording(data: bytes) -> tuple[Recording, str, dict[str, float], str]:
    """As much as is whole; the game and its defaults; and "finished", "cut short", "damaged" or "too long"."""

@final
class Cancel:
    """Once it is set, a call that was given it soon raises `InterruptedError`."""

    def __new__(cls) -> Cancel: ...
    def set(self) -> None: ...
    def is_set(self) -> bool: ...

@final
class ReplayBuffer:
    """The last minute of steps, which a core always keeps."""

    def __new__(cls, core: NativeCore) -> ReplayBuffer: ...
    @property
    def steps(self) -> int:
        """How many have run in all."""
    def recording(self) -> Recording: ...
    def snapshot(self) -> Recording:
        """All that it holds, which may be a little over `BUFFER_STEPS`. Unlike a cut, this simulates nothing."""
    def step_at(self, ns: int) -> int:
        """How many steps had ended by a time on the one clock."""
    def time_of(self, step: int) -> int: ...
    def start_copy(self) -> None: ...
    def take_copy(self) -> EventLog | None:
        """What was recorded since `start_copy` or the last call."""
    def epilogue(self, state: State) -> EventLog:
        """The teleport or push, if any, that has brought the body to `state` since the latest step."""

@final
class EventLog:
    def encode(self) -> bytes: ...

@final
class Recording:
    """A stretch of play. `settings`, where a method takes them, replace the recorded ones of the same names."""

    @property
    def first_step(self) -> int:
        """How many steps of the game came before it."""
    @property
    def steps(self) -> int: ...
    @property
    def seed(self) -> int | None: ...
    @property
    def flat(self) -> bool: ...
    def start(self) -> tuple[State, Stance]: ...
    def settings(self) -> list[Rules]:
        """Those at the start and after each change."""
    def cut(self, start: int, end: int) -> Recording: ...
    def trail(self, steps: int, settings: dict[str, float], cancel: Cancel | None = None) -> Trail:
        """Of the first `steps`. A jump that outlasts them goes on under the rest, then under the last keys."""
    def jump_presses(self) -> list[tuple[Literal["fired", "late", "early", "no window", "in the air"], int]]:
        """What became of each, with the milliseconds by which it missed the coyote window or the buffer."""
    def event_log(self) -> EventLog: ...
    def changes(self) -> list[tuple[int, str, list[float]]]:
        """The steps before each, its kind and its numbers.

        "keys": held and pressed bits. "yaw". "stance": yaw, move multiplier, flying. "impulse". "teleport". "edit".
        "stick": right and forward, up to `FULL_TILT`.
        """
    def edit_boxes(self, trail: Trail) -> list[tuple[list[int], list[int], int]]:
        """The edits in the chunks around a trail, as two corners and a cell."""

@final
class Trail:
    """A pose at the start and after each step."""

    @property
    def steps(self) -> int: ...
    @property
    def last(self) -> int:
        """More than `steps` if a jump or move was followed on, by at most `MAX_TAIL`."""
    @property
    def jumps(self) -> list[tuple[int, int, int | None]]:
        """Take-off, apex and landing."""
    @property
    def moves(self) -> list[tuple[str, int, int]]:
        """Name, start and end."""
    @property
    def breaks(self) -> list[int]:
        """The poses that follow a teleport or respawn."""
    @property
    def respawns(self) -> int: ...
    @property
    def first_difference(self) -> int | None:
        """The first step, counted from 1, that did not end in the recorded state."""
    @property
    def airborne_steps(self) -> int: ...
    @property
    def moving(self) -> tuple[int, int]:
        """The last pose before the body first moves, and the first one after it last does."""
    def pose(self, step: int) -> Pose: ...
    def jump_held(self, after: int) -> int:
        """For how many steps after a pose the jump key stayed down."""
    def lines(self, start: int, end: int) -> list[bytes]:
        """Unbroken lines, as three doubles a point."""
    def heights(self, spacing: int) -> list[float]:
        """The greatest Y of every so many poses."""

@final
class Playhead:
    """Simulates a recording of any length, bit by bit."""

    def __new__(cls, recording: Recording, settings: dict[str, float]) -> Playhead: ...
    def advance(self, count: int) -> None: ...
    def show(self, count: int, mirror: Mirror, buffer: ReplayBuffer, now_ns: int) -> None:
        """Advances, making the recorded edits in `mirror` and putting the steps on `buffer`."""
    def mirror(self) -> Mirror:
        """A copy of the world as it now is."""
    @property
    def steps(self) -> int: ...
    @property
    def first_difference(self) -> int | None: ...
    def state(self) -> State: ...
    def rules(self) -> Rules: ...
    def pose(self) -> Pose: ...
    def tally(self) -> tuple[float, list[int], int]:
        """The greatest Y, the steps in which a jump fired, and the number of respawns."""

REACH_CELL: Final[float]
"""The side of a surface, in metres."""
REACH_EASY_MS: Final[int]
REACH_MAX_SURFACES: Final[int]
REACH_WIDEST_MS: Final[int]
REACH_MAX_AREA: Final[int]

@final
class ReachSearch:
    """Runs in the background on a copy of the world. Goals are places with a radius. Dropping it cancels it."""

    def __new__(
        cls,
        mirror: Mirror,
        rules: Rules,
        state: State,
        stance: Stance,
        goals: Sequence[tuple[_Triple, float]],
        radius: float | None,
        workers: tuple[int, int | None],
    ) -> ReachSearch:
        """`workers` is how many threads it takes, and their niceness on Linux."""
    def map(self) -> ReachMap | None:
        """None until the surfaces are known. Raises `ValueError` if there are too many."""
    def wait(self, seconds: float) -> bool:
        """Whether it has ended within that time."""
    def cancel(self) -> None: ...

_Route: TypeAlias = tuple[Recording, list[tuple[int, float, int]], list[float], int | None, int | None]

@final
class ReachPaint:
    """A map as triangles that lie on the ground."""

    counts: Final[list[int]]
    """The surfaces of each class, and those gained, lost and trapped. Stale ones do not count."""
    def vertices(self) -> bytes:
        """Three float32 from the part's origin, then bytes: its colour (as in `counts`), trap, stale, normal Y."""
    def parts(self, time_ns: int) -> list[tuple[int, int, list[float], list[float]]]:
        """For the fixed world and each mover: its first vertex, their count, its origin, and X and Z of its X axis."""

@final
class ReachMap:
    """Each buffer has one entry for each surface. `app.tuning.reach.map` gives them their meaning."""

    @property
    def progress(self) -> float: ...
    def surfaces(self, time_ns: int) -> bytes:
        """Seven float64 each: the place, the normal, and the index of the solid that it moves with or -1."""
    def bounds(self) -> list[list[float]]: ...
    def classes(self) -> bytes: ...
    def traps(self) -> bytes: ...
    def paint(self, before: ReachMap | None, earlier: ReachPaint | None) -> ReachPaint:
        """With what was gained and lost since `before`. Where the search has yet to get, `earlier` shows as stale."""
    def goals(self) -> bytes:
        """A class for each goal."""
    def surface_at(self, at: _Triple, time_ns: int) -> int | None: ...
    def route(self, surface: int) -> _Route | None:
        """Its recording, its input as keys, yaw and steps, where it ends, and its tightest window with that step."""
    def goal_route(self, goal: int) -> _Route | None: ...

"""A world that plays a recording, seen from behind the figure."""

from collections.abc import Mapping

from app.engine import Scene, Vec3, World
from app.engine.camera import turned
from app.engine.camera_rig import CameraRig, Motion, Subject, rough_steps
from app.games.figure import draw_landing_shadow
from app.games.ghost_figure import draw_pose
from app.tuning.replay.playback import Playback
from app.tuning.replay.recordings import RecordingFile

_COLOURS = (0.25, 0.55, 0.95), (0.95, 0.58, 0.31, 0.55)
_FASTEST_UNSEEN = 100.0  # m/s of falling and being carried; a body that got further was teleported


class Replay(World):
    name, title = "replay", "Replay"

    def __init__(
        self,
        file: RecordingFile,
        preset: Mapping[str, float] | None = None,
        preset_name: str = "",
        *,
        caption: str = "",
        opened_from: str | None = None,
    ) -> None:
        """`opened_from` is the game to offer the way back to."""
        self.caption, self.opened_from = caption, opened_from
        self.playback = Playback(file, preset)
        super().__init__(chunks=self.playback.chunks)
        self._preset_name = preset_name
        self._figures = self.playback.figures()
        self._followed: Mapping[str, float] = {}
        self._turn = 0.0, -15.0
        self._due_ms = 0.0
        self._rig = CameraRig()
        self._follow_settings()
        self._followed = {}  # once more in the first frame, in case a draft of an earlier replay has come back
        self.place_camera()

    def look(self, yaw: float, pitch: float) -> None:
        self._turn = turned(*self._turn, yaw, pitch)

    def every_frame(self, seconds: float) -> None:
        if self.loop.gate is None:
            steps, self._due_ms = divmod(self._due_ms + seconds * self.loop.time.rate * 1000, 1)
            before, steps_before = self._figures[0][0], self.playback.steps
            self.playback.advance(int(steps), self.loop)
            self._figures = self.playback.figures()
            self._advance_camera(Vec3(*before.position), before.airborne, (self.playback.steps - steps_before) / 1000)
        else:
            self._rig.ease_out(self.settings, seconds)
        self._follow_settings()

    def place_camera(self) -> None:
        self.camera.yaw, self.camera.pitch = self._figures[0][0].yaw + self._turn[0], self._turn[1]
        self._rig.place(self.camera, self._subject(), self.chunks, "above")

    def draw(self, scene: Scene) -> None:
        for (pose, settings), colour, name in zip(self._figures, _COLOURS, ("", self._preset_name), strict=False):
            yaw = pose.yaw if name else self._rig.figure_yaw(self.settings, pose.yaw)
            height, width = settings["height"], settings["width"]
            draw_pose(scene, pose, colour, height, width, yaw, settings["crouch_height"], ghost=bool(name))
            position = Vec3(*pose.position)
            draw_landing_shadow(scene, self.chunks, position, width)
            if name:
                scene.label(position + Vec3(0, height + 0.4, 0), name, colour[:3])

    def _subject(self) -> Subject:
        pose, played = self._figures[0]
        low = (pose.low and played["crouch_height"]) or played["height"]
        return Subject(self.settings, Vec3(*pose.position), min(played["height"], low))

    def _advance_camera(self, start: Vec3, was_airborne: bool, seconds: float) -> None:
        pose = self._figures[0][0]
        moved = Vec3(*pose.position) - start
        if moved.length() > self._figures[0][1]["step_height"] + (pose.speed + _FASTEST_UNSEEN) * seconds:
            self._rig.cut()
        elif seconds > 0:
            steps = rough_steps(seconds, moved.y, grounded=not (was_airborne or pose.airborne))
            motion = Motion(seconds, moved, moved / seconds, not pose.airborne, pose.airborne, False, steps, [])
            self._rig.advance(self._subject(), motion, pose.yaw)

    def _follow_settings(self) -> None:
        """The panels show the recorded settings, or the preset's. Changing them moves the ghost and the camera."""
        settings = self._figures[-1][1]
        if settings != self._followed:
            self._followed = settings
            self.settings.update(settings)

"""The File menu's commands, and what they leave running."""

from pathlib import Path

from panels.context import Command, Feature, PanelContext
from panels.export.dialog import ExportDialog
from panels.export.jobs import Jobs


class EngineExports:
    def __init__(self, context: PanelContext) -> None:
        self._context = context
        self._jobs: Jobs | None = None
        export = Command(
            "Export to an engine…",
            self._ask,
            "File/export",
            ["e"],
            enabled=lambda: not (self._jobs and self._jobs.running),
            words="godot, unity, unreal, feel sheet",
        )
        keep = Command(
            "Keep exported",
            lambda: self._jobs.keep(not self.kept) if self._jobs else None,
            "File/export",
            enabled=lambda: bool(self._jobs and self._jobs.feel),
            checked=lambda: bool(self.kept),
            words="godot live link",
            detail=lambda: "" if self._jobs and self._jobs.feel else "after an export to Godot",
        )
        self.feature = Feature(
            commands=[export, keep],
            on_frame=[lambda: self._jobs.poll() if self._jobs else None],
            on_close=[lambda: self._jobs.close() if self._jobs else None],
        )

    @property
    def kept(self) -> Path | None:
        """The `feel.toml` that follows every change."""
        return self._jobs.kept if self._jobs else None

    def _ask(self) -> None:
        self._jobs = self._jobs or Jobs(self._context)
        if not self._jobs.running:
            ExportDialog(self._jobs, self._context.focus, self._context.files).ask()

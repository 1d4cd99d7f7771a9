"""The menu's page of options."""

import imgui

from app.engine import EngineConfig
from app.tuning.editing.config import save_config
from app.tuning.editing.preferences import Options
from panels import widgets
from panels.context import Action, Notices
from panels.theme import px
from panels.widgets.setting_rows import SettingRows, row_label

_QUALITIES = ("Automatic", "by the driver"), ("Fast", "no shadows"), ("High", "with shadows")


class OptionsPage:
    def __init__(self, options: Options, config: EngineConfig, notices: Notices, reset_layout: Action) -> None:
        self._config, self._notices, self._reset_layout = config, notices, reset_layout
        self._settings = options
        self._options = SettingRows(options)
        self._engine = SettingRows(config, self._set_config)

    def draw(self) -> None:
        self._options.rows(name for name in Options.declared() if name != "quality")
        self._draw_quality()
        self._engine.rows(["vsync", "system_dialogs"])
        widgets.note("Drag a value, or click it to type one. Changes are saved as you make them.")
        imgui.dummy(0, px(6))
        if widgets.button("Reset panel layout"):
            self._reset_layout()
            self._notices.post("The panels are back in their first places.")

    def _draw_quality(self) -> None:
        if widgets.dropdown("Picture quality", _QUALITIES[self._settings.quality][0], row_label("Picture quality")):
            for number, (name, detail) in enumerate(_QUALITIES):
                if widgets.choice(name, name, number == self._settings.quality, detail):
                    self._settings.quality = number
            imgui.end_combo()

    def _set_config(self, name: str, value: float, *, gesture: object = None) -> None:
        self._config.update({name: value})
        with self._notices.reporting_errors():
            save_config(self._config, [name])

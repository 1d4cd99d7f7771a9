"""Choosing a file or a folder inside the window, by mouse, keyboard or pad."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import imgui

from app.engine.errors import InputError, MachineError
from app.files.choosing import FileRequest, Listing, completed, list_folder, typed_path, usual_places
from app.files.folders import home, is_file, is_folder
from app.tuning.feel.background_task import BackgroundTask
from panels import theme, widgets
from panels.theme import packed, px
from panels.widgets.pick_list import PickList

WIDTH = 680
_VERBS = {"open": "Open", "save": "Save", "folder": "Choose"}
_HINTS = {
    "open": "A name, or a full path",
    "save": "A name, or a full path",
    "folder": "Empty for this folder, or a new one's name, or a full path",
}


class FileBrowser:
    """An error stays in the dialog, and a file is only replaced after asking."""

    def __init__(self, request: FileRequest, act: Callable[[Path], object], recent: list[Path]) -> None:
        self._request, self._act, self._recent = request, act, recent
        self._folder, self._text, self._error = request.folder, request.name, ""
        self._in_recent = False
        self._replacing: Path | None = None
        self._listing = BackgroundTask(partial(list_folder, suffixes=request.suffixes))
        self._places: BackgroundTask[None, dict[str, Path]] = BackgroundTask(lambda _: self._find_places())
        self._rows: tuple[Listing | None, list[Path]] = None, []
        self._list = PickList()
        self.done = False
        """Whether a choice has been acted on."""

    def take(self, path: Path) -> None:
        """A choice made elsewhere, by someone who has agreed to replace that very file. A refusal shows here."""
        self._enter(path.parent)
        self._text = path.name
        self._attempt(lambda: path, agreed=path)

    def say(self, problem: str) -> None:
        self._error = problem

    def draw(self) -> bool:
        """Returns true once it is finished."""
        if self._replacing:
            self._confirm(self._replacing)
            return self.done
        screen = imgui.get_io().display_size
        height = min(max(screen.y - px(290), px(52)), px(264))
        self._draw_path()
        if screen.x > px(480):
            self._draw_places(height)
            imgui.same_line()
        lit = self._draw_entries(height)
        before, flags, hint = self._text, imgui.INPUT_TEXT_AUTO_SELECT_ALL, _HINTS[self._request.mode]
        entered, self._text = widgets.text_input("name", before, hint=hint, limit=1024, focus=True, flags=flags)
        if self._text != before:
            self._error, lit = "", None
            self._list.reset()
        if words := self._error or (self._request.about if screen.y > px(300) else ""):
            widgets.note(words, theme.ERROR if self._error else theme.MUTED)
        widgets.align_right(px(188))
        verb = self._request.verb or _VERBS[self._request.mode]
        accepted = widgets.button(f"{verb}##dialog", "primary", width=px(90))
        imgui.same_line()
        cancelled = widgets.button("Cancel", width=px(90))
        if (accepted or entered) and lit:
            self._open(lit)
        elif accepted or entered:
            self._attempt(self._typed)
        return self.done or cancelled

    def _find_places(self) -> dict[str, Path]:
        own = {title: home() / title.lower() for title in ("Presets", "Levels", "Exports", "Recordings", "Plans")}
        own = {title: folder for title, folder in own.items() if folder == self._request.folder or is_folder(folder)}
        return own | usual_places()

    def _draw_path(self) -> None:
        at_top = self._folder.parent == self._folder
        if widgets.button("↑ Up##up", enabled=not (at_top or self._in_recent)):
            self._enter(self._folder.parent)
        imgui.same_line()
        room = imgui.get_content_region_available_width()
        widgets.text("Recent files" if self._in_recent else widgets.end_of(str(self._folder), room), theme.MUTED)

    def _draw_places(self, height: float) -> None:
        imgui.begin_child("places", px(120), height)
        imgui.push_style_var(imgui.STYLE_ITEM_SPACING, (px(8), px(6)))
        if self._recent and widgets.choice("place recent", "Recent", self._in_recent):
            self._enter(self._folder)
            self._in_recent = True
        for title, folder in (self._places.ask(None) or {}).items():
            if widgets.choice(f"place {title}", title, folder == self._folder and not self._in_recent):
                self._enter(folder)
        imgui.pop_style_var()
        imgui.end_child()

    def _draw_entries(self, height: float) -> Path | None:
        """Returns the one that the arrow keys have lit."""
        listing = Listing(self._folder, [], self._recent) if self._in_recent else self._listing.ask(self._folder)
        if listing and listing.folder != self._folder:
            listing = None
        if listing is not self._rows[0]:
            self._rows = listing, [*listing.folders, *listing.files] if listing else []
        paths = self._rows[1]
        self._list.follow_keys(len(paths))
        with imgui.colored(imgui.COLOR_CHILD_BACKGROUND, *theme.BACKDROP):
            imgui.begin_child("entries", 0, height)
        for index in self._list.rows(len(paths)):
            self._draw_entry(index, paths[index], bool(listing and index < len(listing.folders)))
        if not paths:
            imgui.set_cursor_pos((px(8), px(4)))
            kinds = f"{', '.join(self._request.suffixes)} files" if self._request.suffixes else "folders"
            widgets.note((listing.problem or f"No {kinds} in here") if listing else "Reading…")
        imgui.end_child()
        return paths[self._list.index] if 0 <= self._list.index < len(paths) else None

    def _draw_entry(self, index: int, path: Path, is_a_folder: bool) -> None:
        x, y = imgui.get_cursor_screen_pos()
        _draw_icon(x, y + imgui.get_text_line_height() / 2, is_a_folder)
        name = str(path) if self._in_recent else path.name
        chosen, detail = name == self._text, path.parent.name if self._in_recent else ""
        flags = imgui.SELECTABLE_ALLOW_DOUBLE_CLICK | imgui.SELECTABLE_DONT_CLOSE_POPUPS
        if not widgets.choice(
            f"entry {index}", path.name, chosen, detail and detail + "  ", indent=px(22), flags=flags
        ):
            return
        if imgui.is_mouse_double_clicked(0):
            if chosen and not is_a_folder:  # else its first click entered a folder
                self._open(path)
        elif is_a_folder:
            self._enter(path)
        else:
            self._text, self._error = name, ""
            self._list.reset()

    def _enter(self, folder: Path) -> None:
        self._folder, self._in_recent, self._error = folder, False, ""
        self._list.reset()

    def _open(self, path: Path) -> None:
        if is_folder(path):
            self._enter(path)
        else:
            self._attempt(lambda: path)

    def _typed(self) -> Path:
        if self._text.strip():
            return typed_path(self._text, self._folder)
        if self._request.mode == "folder" and not self._request.name:
            return self._folder
        raise InputError("Type a name, or pick one in the list.")

    def _attempt(self, chosen: Callable[[], Path], agreed: Path | None = None) -> None:
        try:
            path = chosen()
            if self._request.mode != "folder" and is_folder(path):
                self._enter(path)
                self._text = self._request.name
                return
            path = completed(path, self._request)
            if self._request.mode == "save" and path != agreed and is_file(path):
                self._replacing = path
                return
            self._act(path)
            self.done = True
        except (InputError, MachineError) as error:
            self._error = str(error)

    def _confirm(self, path: Path) -> None:
        widgets.text(f'"{path.name}" already exists in {path.parent}. Replace it?', wrap=True)
        replace = widgets.button("Replace", "danger", width=px(90))
        imgui.same_line()
        if widgets.button("Back", width=px(90)) or replace:
            self._replacing = None
        if replace:
            self._attempt(lambda: path, agreed=path)


def _draw_icon(x: float, y: float, is_a_folder: bool) -> None:
    """`y` is its middle."""
    canvas = imgui.get_window_draw_list()
    if is_a_folder:
        canvas.add_rect_filled(x, y - px(6), x + px(7), y, packed(theme.AMBER), px(1.5))
        canvas.add_rect_filled(x, y - px(4), x + px(15), y + px(6), packed(theme.AMBER), px(1.5))
    else:
        canvas.add_rect(x + px(2), y - px(6), x + px(13), y + px(7), packed(theme.MUTED), px(1.5))

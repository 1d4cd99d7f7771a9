"""What the preset's and the level's panels share: the row for the open file, drafts on offer, and conflicts."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import Generic

import imgui

from app.files.trash import Deleted
from app.tuning.editing.content import V
from app.tuning.editing.document import Document
from app.tuning.editing.drafts import Draft
from app.tuning.editing.library import Library
from panels import theme, widgets
from panels.context import Feature, PanelContext
from panels.context.commands import Place
from panels.documents.commands import DocumentCommands
from panels.theme import packed, px

Ask = Callable[[str, Callable[[], bool], Callable[[], object]], object]


class DocumentBar(ABC, Generic[V]):
    def __init__(self, context: PanelContext, document: Document[V], library: Library[V], place: Place) -> None:
        self._context, self._document, self._library, self._noun = context, document, library, library.noun
        self.commands = DocumentCommands(context, document, library, place, self._first_save)
        self._chosen: Callable[[], None] | None = None
        self._exported: tuple[Path, tuple[object, ...]] | None = None

    @property
    def feature(self) -> Feature:
        conflict = _ConflictQuestion(self._document, self._noun, self._context.focus.ask, self._compare)
        return Feature(
            commands=self.commands.managing(),
            command_lists=[self.commands.restoring],
            on_frame=[conflict.ask_if_due, self.commands.remember_open_file],
        )

    def draw(self) -> None:
        document = self._document
        self._list(max(imgui.get_content_region_available_width() - px(54), px(40)))
        imgui.same_line()
        if widgets.button("Save", "primary" if document.unsaved else "plain", width=px(48)):
            self.commands.save()
        self._where()
        if self.commands.just_deleted:
            self._way_back(self.commands.just_deleted)
        if document.offers:
            self._offer(document.offers[-1])

    @abstractmethod
    def _name(self) -> str: ...

    @abstractmethod
    def _choices(self) -> None:
        """The open list's content. `imgui.is_window_appearing` says when to read the folders."""

    @abstractmethod
    def _compare(self, theirs: V) -> None:
        """Shows how the file's value differs from the one in force."""

    @abstractmethod
    def _summary(self, offer: Draft[V]) -> str:
        """A word or two."""

    @abstractmethod
    def _describe(self, offer: Draft[V]) -> str: ...

    def _first_save(self) -> tuple[str, str]:
        """A name for one that has no file, and what to know when choosing its place."""
        return f"my {self._noun}", ""

    def _right_click_menu(self, path: Path) -> None:
        """Of the list's last row."""
        if imgui.begin_popup_context_item().opened:
            for label, act in self.commands.offered_for(path).items():
                if imgui.menu_item(label)[0]:
                    self._chosen = partial(act, path)
            imgui.end_popup()

    def _note_export(self, path: Path) -> None:
        self._exported = path, (self._document.path, self._document.baseline.values)

    def _list(self, width: float) -> None:
        x, y = imgui.get_cursor_screen_pos()
        canvas, unsaved = imgui.get_window_draw_list(), self._document.unsaved
        mark = width - px(24) - unsaved * imgui.calc_text_size("unsaved").x
        if widgets.dropdown(self._noun, widgets.shortened(self._name(), mark - px(10)), width):
            with self._context.notices.reporting_errors():
                self._choices()
            widgets.text("Right-click to rename, duplicate or delete", theme.FAINT, "small")
            if chosen := self._chosen:
                self._chosen = None
                imgui.close_current_popup()  # its rows are about to change
                chosen()
            imgui.end_combo()
        if unsaved:
            canvas.add_text(x + mark, y + px(2), packed(theme.WARNING), "unsaved")

    def _where(self) -> None:
        document = self._document
        if document.problem:
            widgets.note(document.problem, theme.ERROR)
        elif document.path and document.can_save:  # where a built-in one lies is of no use to anyone
            self._path_line("File", document.path)
        if self._exported and self._exported[1] == (document.path, document.baseline.values):
            self._path_line("Exported", self._exported[0])

    def _path_line(self, what: str, path: Path) -> None:
        imgui.push_font(theme.font("small"))
        widgets.text(_fit_path(what, path, imgui.get_content_region_available_width(), px(1)), theme.MUTED)
        imgui.pop_font()
        if imgui.is_item_hovered():
            widgets.help_on_hover(f"{path}\nClick to copy this path.")
            if imgui.is_item_clicked():
                self._context.host.copy(widgets.printable(str(path)))
                self._context.notices.post("Copied the path")

    def _way_back(self, deleted: Deleted) -> None:
        imgui.align_text_to_frame_padding()
        room = imgui.get_content_region_available_width() - px(112)
        widgets.text(widgets.shortened(f"In the trash: {deleted.origin.stem}", room), theme.WARNING)
        imgui.same_line()
        widgets.align_right(px(108))
        if widgets.button("Put back", width=px(78)):
            with self._context.notices.reporting_errors():
                self.commands.restore(deleted)
        imgui.same_line()
        if widgets.button("×##leave deleted", "quiet", width=px(24), help="Hide this. File → Trash still has it."):
            self.commands.just_deleted = None

    def _offer(self, offer: Draft[V]) -> None:
        offers = self._document.offers
        older = len(offers) - 1
        imgui.align_text_to_frame_padding()
        words = f"Draft: {self._summary(offer)}" + (f" (+{older})" if older else "")
        widgets.text(widgets.shortened(words, imgui.get_content_region_available_width() - px(138)), theme.WARNING)
        if imgui.is_item_hovered():
            waiting = f"\nOlder drafts waiting behind this one: {older}" if older else ""
            explain(f"Unsaved work that a {self._noun} replaced", self._describe(offer) + waiting)
        imgui.same_line()
        widgets.align_right(px(134))
        if widgets.button("Restore", width=px(64)):
            self._document.restore(offer)
        imgui.same_line()
        if widgets.button("Discard", width=px(64), enabled=offer in self._document.offers):
            self._document.offers.remove(offer)


class _ConflictQuestion(Generic[V]):
    """Asks what to keep when the open file and the document have both changed. `compare` is given the file's value."""

    def __init__(self, document: Document[V], noun: str, ask: Ask, compare: Callable[[V], object]) -> None:
        self._document, self._noun, self._ask, self._compare = document, noun, ask, compare
        self._asking = False

    def ask_if_due(self) -> None:
        if self._document.conflict is not None and not self._asking:
            self._asking = True
            self._ask(f"The {self._noun}'s file changed", self._draw, self._keep_mine)

    def _keep_mine(self) -> None:
        self._document.resolve("mine")
        self._asking = False

    def _draw(self) -> bool:
        document = self._document
        if document.path and document.conflict is not None:
            widgets.text(f"{document.path.stem} was edited elsewhere, and you have unsaved changes here.", wrap=True)
            self._compare(document.conflict)
        if widgets.button("Combine", "primary", help="Take what changed in the file, and keep your other changes."):
            document.resolve("both")
        imgui.same_line()
        if widgets.button("Keep mine", help="The file stays as it is until you save."):
            document.resolve("mine")
        imgui.same_line()
        if widgets.button("Use the file", help="Undo brings your changes back."):
            document.resolve("file")
        self._asking = document.conflict is not None
        return not self._asking


def explain(heading: str, words: str) -> None:
    """A tooltip beside the last item."""
    widgets.place_beside(imgui.get_item_rect_min().y)
    with widgets.tooltip():
        widgets.text(heading, font="bold")
        widgets.text(words, theme.MUTED)


@lru_cache(maxsize=8)
def _fit_path(what: str, path: Path, width: float, scale: float) -> str:
    """`scale` only keys the cache."""
    return f"{what}: {widgets.end_of(str(path), width - imgui.calc_text_size(f'{what}: ').x)}"

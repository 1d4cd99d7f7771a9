"""The manual as web pages in the user's folder, so that any browser shows it with its tables and pictures."""

import re
from importlib import metadata
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt

from app.engine.paths import CONFIGS
from app.files.atomic import write_error
from app.files.folders import user_folder
from app.files.web_page import web_page

_ROOT = CONFIGS.parent
_README = _ROOT / "README.md"
_CONTENTS = '<p><a href="../README.html#manual">All pages</a></p>\n'
_STYLE = """p { color: inherit; } th, td { text-align: left; } img { max-width: 100%; } h1 { margin-bottom: 12px; }
code, pre { background: var(--plate); } pre { padding: 10px; overflow-x: auto; } a { color: var(--first); }
"""


def write_manual(page: str) -> Path:
    """Writes every page, and returns the one made from `page`, such as "docs/walkthrough.md"."""
    texts = {source: source.read_text("utf-8") for source in _ROOT.glob("docs/*.md")} | {_README: _readme()}
    folder = user_folder("manual")
    try:
        (folder / "docs").mkdir(parents=True, exist_ok=True)
        for source, text in texts.items():
            (folder / source.relative_to(_ROOT)).with_suffix(".html").write_text(_page(source, text), "utf-8")
    except OSError as error:
        raise write_error(folder, error) from error
    return (folder / page).with_suffix(".html")


def _readme() -> str:
    """A wheel holds it as its description. Among installed packages, a file of that name would be another's."""
    if (_ROOT / "core_rs").is_dir():
        return _README.read_text("utf-8")
    return (metadata.distribution("activerse").read_text("METADATA") or "").partition("\n\n")[2]


def _page(source: Path, text: str) -> str:
    markdown = MarkdownIt().enable("table")
    tokens = markdown.parse(text)
    for token, inside in pairwise(tokens):
        if token.type == "heading_open":
            token.attrs["id"] = re.sub(r"[^\w -]", "", inside.content.lower()).replace(" ", "-")
        for child in inside.children or ():
            child.attrs |= {
                key: _address(str(child.attrs[key]), source) for key in child.attrs.keys() & {"href", "src"}
            }
    body = markdown.renderer.render(tokens, markdown.options, {})
    return web_page("Activerse manual", body if source == _README else _CONTENTS + body, _STYLE)


def _address(written: str, source: Path) -> str:
    """Other pages are beside this one. Pictures and examples stay where they are."""
    path, mark, anchor = written.partition("#")
    if not path or ":" in path:
        return written
    target = (source.parent / path).resolve()
    if target.suffix == ".md" and target.parent in (_ROOT, _ROOT / "docs"):
        return path.removesuffix(".md") + ".html" + mark + anchor
    return target.as_uri()

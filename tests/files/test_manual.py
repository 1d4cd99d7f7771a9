import re
from urllib.parse import urlsplit
from urllib.request import url2pathname

from app.files.manual import write_manual


def check_manual():
    """.ci/install runs this too, in an installed copy and without pytest."""
    first = write_manual("README.md")
    assert '<h1 id="activerse">' in first.read_text("utf-8")
    files = (first.parent / "docs" / "files.html").read_text("utf-8")
    assert "<table>" in files and 'id="your-folder"' in files
    for page in first.parent.rglob("*.html"):
        for address in map(urlsplit, re.findall(r'<(?:a href|img src)="([^"]+)"', page.read_text("utf-8"))):
            if address.scheme in ("", "file") and address.path:
                assert (page.parent / url2pathname(address.path)).exists(), (page, address)


def test_the_pages_have_their_tables_and_their_links_and_pictures_lead_somewhere():
    check_manual()

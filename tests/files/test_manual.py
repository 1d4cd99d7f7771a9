import re
from urllib.parse import urlsplit
from urllib.request import url2pathname

from app.files.manual import write_manual


def test_the_pages_have_their_tables_and_their_links_and_pictures_lead_somewhere():
    first = write_manual("README.md")
    files = (first.parent / "docs" / "files.html").read_text("utf-8")
    assert "<table>" in files and 'id="your-folder"' in files
    for page in first.parent.rglob("*.html"):
        for address in map(urlsplit, re.findall(r'<(?:a href|img src)="([^"]+)"', page.read_text("utf-8"))):
            if address.scheme in ("", "file") and address.path:
                assert (page.parent / url2pathname(address.path)).exists(), (page, address)

"""What the commands' pictures share."""

import io

import font_source_sans_pro
from PIL import Image, ImageFont

MUTED = "#9AA4B5"


def fonts() -> tuple[ImageFont.FreeTypeFont, ImageFont.FreeTypeFont]:
    """That of labels, and that of the title."""
    file = font_source_sans_pro.font_files_ttf["SourceSansPro"]
    return ImageFont.truetype(file, 17), ImageFont.truetype(file, 28)


def as_png(image: Image.Image) -> bytes:
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()

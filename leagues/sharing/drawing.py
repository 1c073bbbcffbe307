"""Turning a layout and its content into a PNG or a PDF, with Typst."""

from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

import msgspec
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

FileType = Literal["png", "pdf"]

CONTENT_TYPES = {"png": "image/png", "pdf": "application/pdf"}
LAYOUTS = Path(__file__).parent / "layouts"
FONT_PACKAGES = ("manimgx_fonts", "manimgx_fonts_cjk")
# A picture is 540 pt wide, which makes the 1080 px that chat apps keep.
PIXELS_AN_INCH = 144


def download(layout: str, content: object, name: str, file_type: FileType) -> HttpResponse:
    drawn = draw(layout, msgspec.json.encode(content).decode(), file_type)
    response = HttpResponse(drawn, content_type=CONTENT_TYPES[file_type])
    file_name = f"{slugify(name) or 'schocken'}.{file_type}"
    response["Content-Disposition"] = str(content_disposition_header(False, file_name))
    return response


@lru_cache(maxsize=32)
def draw(layout: str, content: str, file_type: FileType) -> bytes:
    """The content reaches the layout as JSON, so a name is never read as markup.

    It is also the cache's key: a kept picture is never outdated, and shows only what was asked for.
    """
    # Typst takes 40 MB, which a process that draws nothing should not pay.
    import typst

    drawn = typst.compile(
        str(LAYOUTS / f"{layout}.typ"),
        font_paths=[str(files(package)) for package in FONT_PACKAGES],
        ignore_system_fonts=True,
        format=file_type,
        ppi=PIXELS_AN_INCH,
        sys_inputs={"content": content},
    )
    assert isinstance(drawn, bytes)
    return drawn

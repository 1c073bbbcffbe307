"""An uploaded file, for the API and the page alike."""

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest

from leagues.records.reading import limits


def refuse_large_upload(request: HttpRequest) -> None:
    """Before the body is read. The form's other fields get a megabyte."""
    declared = request.headers.get("Content-Length", "")
    if declared.isascii() and declared.isdigit():
        limits.check_size(int(declared[:20]) - limits.MEGABYTE)


def content_of(upload: UploadedFile) -> bytes:
    limits.check_size(upload.size or 0)
    return bytes(upload.read())

"""The archive as a file: gzip around lines of JSON, between a head and a checksum."""

import gzip
import hashlib
import io
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, Any

import msgspec
from django.utils.translation import gettext as _

from clubs.base.refusals import Invalid

FORMAT = "schocken-club-archive"
VERSION = 1
BYTES_AT_ONCE = 256 * 1024
LONGEST_LINE = 16 * 1024 * 1024


def write_lines(records: Iterable[object], target: IO[bytes]) -> None:
    digest, encoder = hashlib.sha256(), msgspec.json.Encoder()
    # Most of what is left after packing is random ids, so packing harder gains little.
    zipped = gzip.GzipFile(filename="", fileobj=target, mode="wb", compresslevel=1)
    # Packing line by line would cost more than writing the lines.
    with io.BufferedWriter(zipped, BYTES_AT_ONCE) as packed:  # type: ignore[arg-type]
        for record in chain([{"format": FORMAT, "version": VERSION}], records):
            line = encoder.encode(record) + b"\n"
            digest.update(line)
            packed.write(line)
        packed.write(encoder.encode({"sha256": digest.hexdigest()}) + b"\n")


def read_lines(source: IO[bytes]) -> Iterator[Any]:
    """The records between head and checksum. Damage may only show at the very end."""
    digest = hashlib.sha256()
    sealed = False
    for number, line in enumerate(unpacked(source)):
        try:
            record = msgspec.json.decode(line)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise damaged(_("line %(line)s is not JSON") % {"line": number + 1}) from None
        if number == 0:
            _check_head(record)
        elif sealed:
            raise damaged(_("something follows its end"))
        elif isinstance(record, dict) and "sha256" in record:
            if record["sha256"] != digest.hexdigest():
                raise damaged(_("its checksum does not match"))
            sealed = True
        else:
            yield record
        digest.update(line)
    if not sealed:
        raise damaged(_("it is cut short"))


def unpacked(source: IO[bytes]) -> Iterator[bytes]:
    source.seek(0)
    # Some browsers unpack what they download.
    is_packed = source.read(2) == b"\x1f\x8b"
    source.seek(0)
    lines = gzip.GzipFile(fileobj=source, mode="rb") if is_packed else source
    try:
        while line := lines.readline(LONGEST_LINE):
            yield line
    except (OSError, EOFError, zlib.error):
        raise damaged(_("it cannot be unpacked")) from None


def _check_head(head: object) -> None:
    if not isinstance(head, dict) or head.get("format") != FORMAT:
        raise damaged(_("it does not begin like a club's archive"))
    if head.get("version") != VERSION:
        detail = _("This archive is of a newer version. Upgrade Schocken League, then restore it.")
        raise Invalid("newer_archive", detail)


def damaged(reason: str) -> Invalid:
    detail = _("The archive is damaged: %(reason)s. Nothing was restored; export it again.")
    return Invalid("damaged_archive", detail % {"reason": reason})

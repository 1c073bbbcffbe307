"""Files that are either all there or not there, even after a power cut."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

# A process that is killed leaves a folder with such a name behind.
DRAFTS = "schocken-draft-"


@contextmanager
def write_whole(path: Path) -> Iterator[IO[bytes]]:
    """The file is private to its owner. It needs no links, which a FAT stick lacks."""
    with TemporaryDirectory(prefix=DRAFTS, dir=path.parent) as scratch:
        draft = Path(scratch, "draft")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)

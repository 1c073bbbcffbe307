"""The secret key of an install that sets none."""

import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


def stored_secret_key(data_dir: Path) -> str:
    path = data_dir / "secret_key"
    if not path.exists():
        with tempfile.TemporaryDirectory(dir=data_dir) as scratch:
            draft = Path(scratch, "key")
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(48))
            # Of processes that start together one wins, and none reads half a key.
            with suppress(FileExistsError):
                path.hardlink_to(draft)
    return path.read_text().strip()

"""The secret key of an install that sets none."""

import secrets
from pathlib import Path

from filelock import FileLock

from schocken_site.whole_files import write_whole


def stored_secret_key(data_dir: Path) -> str:
    path = data_dir / "secret_key"
    if not path.exists():
        # Processes that start together must agree on one key.
        with FileLock(data_dir / "secret_key.lock"):
            if not path.exists():
                with write_whole(path) as file:
                    file.write(secrets.token_urlsafe(48).encode())
    return path.read_text().strip()

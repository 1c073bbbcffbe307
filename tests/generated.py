"""A client that `openapi-python-client` generates from our schema, importable as `schocken`."""

import json
import subprocess
import sys

import pytest

from tests import openapi


@pytest.fixture(scope="session")
def generated_client(tmp_path_factory):
    if "schocken" in sys.modules:
        return
    folder = tmp_path_factory.mktemp("client")
    # From JSON and without formatting its code, the generator takes a third of the time.
    (folder / "schema.json").write_text(json.dumps(openapi.read()))
    (folder / "config.json").write_text(json.dumps({"post_hooks": []}))
    command = "generate --path schema.json --config config.json --meta none --output-path schocken"
    done = subprocess.run(
        [sys.executable, "-m", "openapi_python_client", *command.split(), "--fail-on-warning"],
        cwd=folder,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    sys.path.append(str(folder))
    __import__("schocken")

"""The OpenAPI file as it is committed."""

from pathlib import Path

import yaml

FILE = Path(__file__).parents[1] / "docs/openapi.yaml"


def read():
    return yaml.load(FILE.read_text(encoding="utf-8"), yaml.CSafeLoader)

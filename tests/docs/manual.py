"""The pages of the manual, and the examples in them."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
FENCE = re.compile(r"^ *```(\w*) ?([^\n]*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def examples(language):
    """Return (page, the rest of the fence's first line, text) for each example."""
    return [
        (page, info, text)
        for page, content in PAGES.items()
        for found, info, text in FENCE.findall(content)
        if found == language
    ]

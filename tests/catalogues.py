"""`python -m tests.catalogues PACKAGE` brings a German catalogue up to date with the source."""

import sys
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.conf import settings
from django.utils.translation.template import templatize

ROOT = Path(__file__).parent.parent
PACKAGES = ("clubs", "games", "leagues", "schocken_site")
CATALOGUE = "locale/de/LC_MESSAGES/django.po"
KEYWORDS = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop"]),
    **dict.fromkeys(["ngettext", "ngettext_lazy"], (1, 2)),
    **dict.fromkeys(["pgettext", "pgettext_lazy"], ((1, "c"), 2)),
    **dict.fromkeys(["npgettext", "npgettext_lazy"], ((1, "c"), 2, 3)),
}


def messages_in(paths):
    """(id, context) of all that these files and folders mark for translation."""
    files = [f for path in paths for f in ([path] if path.is_file() else sorted(path.rglob("*")))]
    for file in files:
        if "migrations" in file.parts or file.suffix not in (".py", ".html", ".txt"):
            continue
        source = file.read_text(encoding="utf-8")
        if file.suffix != ".py":
            source = "\n".join(line.strip() for line in templatize(source).splitlines())
        for _line, id, _comments, context in extract("python", BytesIO(source.encode()), KEYWORDS):
            yield id, context


def read_catalogue(path):
    with path.open("rb") as file:
        return read_po(file)


def sources_of(package):
    """A package's files, but for those that a catalogue further down covers."""
    below = [f.parent for f in package.rglob("locale") if f.parent != package]
    files = [f for f in sorted(package.rglob("*")) if f.is_file()]
    return [f for f in files if not any(f.is_relative_to(folder) for folder in below)]


def update(package, paths):
    path = package / CATALOGUE
    old = read_catalogue(path) if path.exists() else Catalog()
    new = Catalog(locale="de", fuzzy=False)
    for id, context in messages_in(paths or sources_of(package)):
        known = old.get(id if isinstance(id, str) else id[0], context)
        new.add(id, known.string if known else None, context=context)
    path.parent.mkdir(parents=True, exist_ok=True)
    text = BytesIO()
    write_po(text, new, width=100, omit_header=True)
    path.write_bytes(HEADER + text.getvalue().rstrip() + b"\n")
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, read_catalogue(path))


HEADER = rb"""msgid ""
msgstr ""
"Language: de\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

"""

if __name__ == "__main__":
    settings.configure()
    update(Path(sys.argv[1]), [Path(path) for path in sys.argv[2:]])

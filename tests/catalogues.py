"""`python -m tests.catalogues` brings the German catalogue up to date with the source."""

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
CATALOGUE = ROOT / "schocken_site/locale/de/LC_MESSAGES/django.po"
KEYWORDS = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop"]),
    **dict.fromkeys(["ngettext", "ngettext_lazy"], (1, 2)),
    **dict.fromkeys(["pgettext", "pgettext_lazy"], ((1, "c"), 2)),
    **dict.fromkeys(["npgettext", "npgettext_lazy"], ((1, "c"), 2, 3)),
}


HEADER = rb"""msgid ""
msgstr ""
"Language: de\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

"""


def messages_in_source():
    """(id, context) of all that is marked for translation."""
    for file in sorted(file for package in PACKAGES for file in (ROOT / package).rglob("*")):
        if "migrations" in file.parts or file.suffix not in (".py", ".html", ".txt"):
            continue
        source = file.read_text(encoding="utf-8")
        if file.suffix != ".py":
            source = "\n".join(line.strip() for line in templatize(source).splitlines())
        for _line, id, _comments, context in extract("python", BytesIO(source.encode()), KEYWORDS):
            yield id, context


def read_catalogue():
    with CATALOGUE.open("rb") as file:
        return read_po(file)


def update():
    old, new = read_catalogue(), Catalog(locale="de", fuzzy=False)
    for id, context in messages_in_source():
        known = old.get(id if isinstance(id, str) else id[0], context)
        new.add(id, known.string if known else None, context=context)
    text = BytesIO()
    write_po(text, new, width=100, omit_header=True)
    CATALOGUE.write_bytes(HEADER + text.getvalue().rstrip() + b"\n")
    with CATALOGUE.with_suffix(".mo").open("wb") as file:
        write_mo(file, read_catalogue())


if __name__ == "__main__":
    settings.configure()
    update()

import re
from pathlib import Path

from clubs.sheets import name_lists
from leagues.transfer.reading import vocabulary

MANUAL = (Path(__file__).parents[3] / "docs/club/importing.md").read_text(encoding="utf-8")


def test_every_heading_and_mark_that_is_known_is_documented():
    uses = [*vocabulary.HEADINGS.values(), name_lists.HEADINGS]
    lists = [words for headings in uses for words in headings.words.values()]
    marks = ("LOST", "PLAYED", "ABSENT", "EVERYONE", "DITTO", "YES", "NO", "CARRIED", "KITTY")
    lists += [getattr(vocabulary, name) for name in (*marks, "OF_THE_CALENDAR")]
    known = {re.sub(r"\d", "N", word) for words in lists for word in words.listed}
    assert [w for w in known if not re.search(rf"(?<!\w){re.escape(w)}(?!\w)", MANUAL)] == []

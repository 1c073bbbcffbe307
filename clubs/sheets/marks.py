"""The documented marks that any list of people may have beside a name."""

from clubs.sheets.headings import WordList

YES = WordList("x, ×, ✓, ✔, ✅, ja, yes, wahr, true")
NO = WordList("nein, no, falsch, false")
PAID = WordList("bezahlt, paid")
ABSENT = WordList("entschuldigt, abwesend, fehlt, krank, Urlaub, absent, excused")

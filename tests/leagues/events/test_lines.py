"""What a line may say, how it reads, and which depth of entry records it."""

import pytest
from django.utils import translation

from clubs.base.refusals import Invalid
from leagues.events.forms import LineForm, formset_of
from leagues.events.lines import Line, in_line, read_line
from leagues.events.recording import not_recorded, noted_hands
from leagues.events.vocabulary import EVENTS
from leagues.events.words import Words

LATE = "0b0e6a0c-5f0e-4c56-9d57-0d6c1f6f3a11"
WORDS = Words("standard", {LATE: "100% late"})


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ({"event": "luck"}, "event"),
        ({"event": ["hands"]}, "event"),
        ({"event": "games_lost", "hand": "221"}, "hand"),
        ({"event": "out", "in": "final"}, "in"),
        ({"event": "halves_lost", "stock": False}, "stock"),
        ({"event": "evenings", "players": 4}, "players"),
        ({"event": "hands", "place": 1}, "place"),
        ({"event": "hands", "hand": "227"}, "hand"),
        ({"event": "hands", "hand": 221}, "hand"),
        ({"event": "hands", "hand": "221", "kind": "general"}, "kind"),
        ({"event": "hands", "kind": {}}, "kind"),
        ({"event": "hands", "throws": True}, "throws"),
        ({"event": "hands", "stock": "yes"}, "stock"),
        ({"event": "hands", "dice": "221"}, "dice"),
        ({"event": "out", "place": 5, "players": 4}, "place"),
        ({"event": "fines", "fine_type": "late"}, "fine_type"),
    ],
)
def test_nonsense_is_refused_with_its_line(line, key):
    with pytest.raises(Invalid, match=r"^Line 3: ") as refused, in_line("points", 2):
        read_line(line, WORDS.fine_types)
    assert refused.value.attr == f"points.2.{key}"


def test_a_line_is_stored_one_way():
    line = read_line({"in": "final", "hand": "122", "event": "hands", "place": None}, [])
    assert line.as_json() == {"event": "hands", "hand": "221", "in": "final"}
    assert Line.of(line.as_json()) == line


@pytest.mark.parametrize(
    ("line", "english", "german"),
    [
        ({"event": "hands", "hand": "221"}, "throws a 221", "eine 221 wirft"),
        (
            {"event": "hands", "hand": "111", "throws": 1, "in": "final"},
            "throws Schock aus in 1 throw in a final",
            "in 1 Wurf im Finale Schock aus wirft",
        ),
        (
            {"event": "rounds_won", "kind": "general", "stock": False},
            "wins a round with General with the stock empty",
            "mit General bei leerem Stock eine Runde gewinnt",
        ),
        (
            {"event": "fines", "fine_type": LATE},
            "is fined for “100% late”",
            "für „100% late“ eine Strafe bekommt",
        ),
    ],
)
def test_a_line_reads_as_a_sentence(line, english, german):
    assert WORDS.whoever(Line.of(line)) == f"Whoever {english}"
    with translation.override("de"):
        assert WORDS.whoever(Line.of(line)) == f"Wer {german}"


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_filter_of_every_event_is_said_in_the_clubs_words(language):
    values = {"hand": "221", "kind": "plain", "in": "half", "stock": True, "fine_type": LATE}
    words = Words("rhineland", WORDS.fine_types)
    lines = [Line(key) for key in EVENTS] + [
        Line.of({"event": key, name: values.get(name, 2)})
        for key, event in EVENTS.items()
        for name in event.filters
    ]
    with translation.override(language):
        said = {words.whoever(line) for line in lines}
    assert len(said) == len(lines)
    assert not [sentence for sentence in said if "Schock aus" in sentence]


@pytest.mark.parametrize(
    ("line", "too_little", "enough", "said"),
    [
        ({"event": "mats"}, "losers", "rounds", "does not record"),
        ({"event": "out"}, "losers", "rounds", "order of getting out"),
        ({"event": "rounds_won"}, "rounds", "hands", "does not record"),
        ({"event": "hands", "kind": "general"}, "rounds", "hands", "does not record"),
        ({"event": "hands", "hand": "221"}, "rounds", "rolls", "button"),
        ({"event": "schock_aus", "stock": True}, "losers", "hands", "does not record"),
    ],
)
def test_a_club_is_told_what_its_depth_does_not_record(line, too_little, enough, said):
    assert said in not_recorded(Line.of(line), too_little)
    assert not_recorded(Line.of(line), enough) is None


def test_named_hands_become_buttons():
    lines = [{"event": "hands", "hand": "221"}, {"event": "schock_aus_first_throw"}] * 2
    assert noted_hands([Line("mats"), *map(Line.of, lines)]) == [("221", None), ("111", 1)]


def test_the_form_keeps_what_was_filled_in_and_not_removed():
    sent = {"l-TOTAL_FORMS": 4, "l-INITIAL_FORMS": 2, "l-0-event": "mats", "l-0-DELETE": "on"}
    sent |= {"l-1-event": "hands", "l-1-hand": "122", "l-1-stock": "False", "l-3-event": "games"}
    options = {"prefix": "l", "form_kwargs": {"words": WORDS, "depth": "losers"}}
    lines = formset_of(LineForm)(sent, **options)
    assert lines.is_valid()
    assert [form.line().key for form in lines.kept()] == ["hands hand=221 stock=False", "games"]
    assert "Whoever throws a 221 with the stock empty" in str(lines)
    faulty = formset_of(LineForm)(sent | {"l-3-place": 1}, **options)
    assert "means nothing" in faulty.errors[-1]["place"][0]

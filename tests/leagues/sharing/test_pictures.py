import struct
import subprocess
import sys
from datetime import date

import msgspec
import pytest

from leagues.sharing.content.posters import Note, PodiumStep, Poster, PosterLine
from leagues.sharing.drawing import draw
from leagues.sharing.files import picture_of

MARKUP = '#panic("x") *a* $x$ ] \\ <b> //'
# No font has a letter for this private code point.
MISSING = "\U0010fffd"


def size_of(png):
    assert png.startswith(b"\x89PNG")
    return struct.unpack(">II", png[16:24])


def drawn(name):
    return picture_of(Poster("Club", name)).content


@pytest.mark.parametrize(
    "letters", ["şı", "Łż", "Дж", "λΩ", "ễữ", "عم", "דכ", "पक", "สม", "李明", "김이", "🍺🎲"]
)
def test_letters_of_many_scripts_are_drawn_and_not_boxed(letters):
    assert len({drawn(letter) for letter in (*letters, MISSING)}) == 3


@pytest.mark.parametrize("name", [MARKUP, "W" * 60, "🍺" * 60, "\u200b", "a\u202eb"])
def test_any_name_is_text_in_every_place(name):
    poster = Poster(
        name,
        name,
        name,
        Note(name, name),
        [PodiumStep(1, [name, name], "1"), PodiumStep(3, [name], "0")],
        [None, 2, 1],
        2,
        ["Lost"],
        [PosterLine(1, name, [name], [name], -2)],
        [name],
        [Note(name, name)],
    )
    assert size_of(picture_of(poster).content)[0] == 1080
    texts = dict.fromkeys(["club", "heading", "name", "deed", "detail"], name)
    certificate = msgspec.json.encode([{**texts, "rank": 1, "signatures": ["a", "b"]}])
    assert b"/Count 1" in draw("certificates", certificate.decode(), "pdf")


def test_a_word_that_is_too_wide_wraps():
    assert size_of(drawn("W" * 60))[1] > size_of(drawn("W"))[1]


def test_a_picture_is_drawn_once_for_what_it_shows(season):
    member, route = season.pub.member, f"evenings/{season.evening('AB')}/picture/"
    draw.cache_clear()
    first = member.get(route, headers={"Accept": "image/png"})
    assert first["Content-Type"] == "image/png"
    assert "zum-anker-friday-jan-9-2026.png" in first["Content-Disposition"]
    assert "private" in first["Cache-Control"]
    assert member.get(route, headers={"If-None-Match": first["ETag"]}).status_code == 304
    assert draw.cache_info().misses == 1

    season.evening("C")
    assert member.get(route).content != first.content


def test_a_club_without_a_game_has_pictures_too(season):
    pub = season.pub
    routes = [f"seasons/{season.id}", f"seasons/{season.id}/review", f"clubs/{pub.id}"]
    for route in [*routes, f"evenings/{pub.evening(date(2026, 5, 1)).pk}"]:
        assert size_of(pub.member.get(f"{route}/picture/").content)[0] == 1080


def test_typst_is_loaded_only_to_draw():
    script = "import sys, leagues.sharing.drawing; sys.exit('typst' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_crowd_is_cut_short():
    names = [f"P{number}" for number in range(1000)]
    lines = [PosterLine(1, name, ["0"], ["0"]) for name in names]
    poster = Poster(
        "Club", "Table", podium=[PodiumStep(1, names, "0")], columns=["Lost"], lines=lines
    )
    assert poster.text.count("950 more") == 2
    assert size_of(picture_of(poster).content)[1] < 10_000

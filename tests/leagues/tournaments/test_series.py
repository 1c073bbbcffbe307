import pytest

from clubs.base.api import views
from clubs.base.refusals import NotFound
from leagues.tournaments.models import Series, Tournament
from leagues.tournaments.services.series import save_series
from leagues.tournaments.spelling import fits
from tests.leagues.tournaments.organiser import LIVES, Cup
from tests.pub import refusal


def won_by(pub, winner, series):
    cup = Cup(pub, [LIVES], [winner, "Zoe"], series=series)
    cup.draw()
    cup.paper(["Zoe"])
    return cup


def points(pub, series):
    found = pub.member.read(f"series/{series}/standings/")["results"]
    return sorted((row["name"], row["points"]) for row in found if row["name"] != "Zoe")


def test_a_tournament_counts_in_two_series(pub):
    one, other = (pub.owner.create("series/", club=pub.id, name=name)["id"] for name in "XY")
    cup = won_by(pub, "Eva", one)
    pub.owner.post(f"series/{other}/tournaments/", {"tournaments": [cup.id]})
    assert points(pub, one) == points(pub, other) == [("Eva", 2)]
    pub.owner.post(f"series/{one}/tournaments/", {"tournaments": []})
    assert (points(pub, one), points(pub, other)) == ([], [("Eva", 2)])


def test_the_organiser_sees_doubtful_names_and_joins_or_parts_them(pub):
    series = pub.owner.create("series/", club=pub.id, name="Cup")["id"]
    path = f"series/{series}/namesakes/"
    for name in ("Öhler", "Oehler", "Anna Berg; Rot", "Anna Berg; Blau"):
        won_by(pub, name, series)

    def doubts():
        groups = [group for group in pub.member.read(path)["namesakes"] if group["in_doubt"]]
        return [[one["entrant"] for one in group["entrants"]] for group in groups]

    annas, oehlers = doubts()
    assert points(pub, series) == [("Anna Berg", 4), ("Oehler", 2), ("Öhler", 2)]
    pub.owner.post(path, {"people": [annas[:1], oehlers]})
    assert doubts() == []
    assert points(pub, series) == [("Anna Berg", 2), ("Anna Berg", 2), ("Oehler", 4)]

    cup = won_by(pub, "Öhler", series)
    won_by(pub, "Anna Berg", series)
    assert ("Öhler", 6) in points(pub, series)
    assert [len(group) for group in doubts()] == [3]
    rivals = [entrant.split("/")[1] for entrant in cup.entrants.values()]
    assert refusal(pub.owner.post(path, {"people": [rivals]}))[::2] == (400, "people")


@pytest.mark.parametrize("route", ["series", "tournaments"])
def test_a_patch_that_waited_for_a_deletion_finds_nothing(pub, monkeypatch, route):
    ids = {"series": pub.owner.create("series/", club=pub.id, name="Cup")["id"]}
    ids["tournaments"] = Cup(pub, [LIVES]).id

    def deleted_meanwhile(club_id):
        Series.objects.all().delete()
        Tournament.objects.all().delete()

    monkeypatch.setattr(views, "lock_club", deleted_meanwhile)
    assert pub.owner.patch(f"{route}/{ids[route]}/", {"name": "New"}).status_code == 404


def test_an_edit_does_not_bring_a_deleted_series_back(pub):
    series = save_series(None, Series(club=pub.club, name="Cup"))
    Series.objects.all().delete()
    with pytest.raises(NotFound):
        save_series(None, series)


def test_a_name_is_found_however_it_is_typed():
    names = ["Jo Müller", "Can Yılmaz", "Anna Berg", "李明"]
    for typed, name in zip(["Mueller", "yilmaz", "Berg Anna", "李"], names, strict=True):
        assert [one for one in names if fits(typed, one)] == [name]

"""What holds for the forms of every feature."""

from pathlib import Path

from django import forms

from leagues.planning.models import PlannedEvening
from tests.web.reading import send, url

ROOT = Path(__file__).parents[2]


def test_no_page_has_a_number_field_that_would_drop_a_comma():
    packages = ("clubs", "games", "leagues", "schocken_site")
    templates = [path for package in packages for path in (ROOT / package).rglob("*.html")]
    assert templates
    assert [path.name for path in templates if 'type="number"' in path.read_text()] == []
    assert 'type="text"' in forms.IntegerField().widget.render("games", 1)


def test_a_planned_evening_that_is_sent_again_says_what_became_of_it(pub, signed_in):
    pub.owner.patch(f"clubs/{pub.id}/", {"calendar": True})
    owner, page = signed_in("owner"), url(pub, "new_planned_evening")
    form = {"sending": "once", "date": "2027-01-08", "time": "19:30"}
    assert "Saved." in send(owner, page, **form)
    assert "counts once" in send(owner, page, **form)
    PlannedEvening.objects.update(called_off=True)
    assert "has since been called off" in send(owner, page, **form)

"""What holds for the forms of every feature."""

from leagues.planning.models import PlannedEvening
from tests.web.reading import send, url


def test_a_planned_evening_that_is_sent_again_says_what_became_of_it(pub, signed_in):
    pub.owner.patch(f"clubs/{pub.id}/", {"calendar": True})
    owner, page = signed_in("owner"), url(pub, "new_planned_evening")
    form = {"sending": "once", "date": "2027-01-08", "time": "19:30"}
    assert "Saved." in send(owner, page, **form)
    assert "counts once" in send(owner, page, **form)
    PlannedEvening.objects.update(called_off=True)
    assert "has since been called off" in send(owner, page, **form)

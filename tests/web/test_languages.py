import pytest

from tests.pub import DAY


@pytest.mark.parametrize(
    ("browser", "chosen", "day"),
    [
        ("en-GB,en-US;q=0.9,en;q=0.8", None, "9 Jan 2026"),
        ("en-NZ", None, "9 Jan 2026"),
        ("en-IE", None, "9 Jan 2026"),
        ("en-CA", None, "9 Jan 2026"),
        ("nl-NL,nl;q=0.9", None, "9 Jan 2026"),
        ("en-US,en-GB;q=0.9", None, "Jan. 9, 2026"),
        ("en", None, "Jan. 9, 2026"),
        ("de-AT", None, "9. Januar 2026"),
        ("en-GB", "en", "9 Jan 2026"),
        ("de-DE", "en", "9 Jan 2026"),
        ("en-GB", "de", "9. Januar 2026"),
    ],
)
def test_dates_are_written_as_in_the_browsers_region(pub, signed_in, browser, chosen, day):
    member, headers = signed_in("member"), {"Accept-Language": browser}
    evening = pub.evening(DAY)
    if chosen:
        member.post("/language/", {"language": chosen})
    assert day in member.get(f"/clubs/{pub.id}/evenings/{evening.pk}/", headers=headers).text
    assert member.get("/account/", headers=headers).text.count('aria-pressed="true"') == 1

"""The club's house rules as a form."""

from random import Random

import pytest
from django.forms.widgets import CheckboxInput

from clubs.models import Club, User
from games.rule_fields import ROWS_FIELDS
from games.rules.house_rules import PRESETS, resolve
from games.services import rules_of
from tests.games.rules.chance import random_rules
from tests.games.test_admin_games import signed_in, words

CLUB = {"name": "Anker", "hand_names": "hesse", "depth": "rolls", "timezone": "Europe/Vienna"}
COLUMNS = ROWS_FIELDS["special_hands"].columns


def url(pub):
    return f"/admin/clubs/club/{pub.id}/change/"


def special(*row):
    return {f"special_hands_{key}": [cell, ""] for key, cell in zip(COLUMNS, row, strict=True)}


def stocks(*rows):
    players, mats = zip(*rows, strict=True)
    return {"mats_by_players_players": players, "mats_by_players_mats": mats}


def as_shown(form):
    """What a browser sends if nothing is touched."""
    data = {field.name: field.value() for field in form}
    for name, kind in ROWS_FIELDS.items():
        rows = data.pop(name) or []
        data |= {f"{name}_{key}": [row[key] for row in rows] for key in kind.columns}
    ticks = [field.name for field in form if isinstance(field.field.widget, CheckboxInput)]
    data = {key: value for key, value in data.items() if value or key not in ticks}
    return {key: "" if value is None else value for key, value in data.items()}


@pytest.fixture
def owner(pub):
    return signed_in(pub.user("owner"))


def test_the_forms_use_the_clubs_names_for_hands(pub, owner):
    Club.objects.update(hand_names="hesse")
    for path in (url(pub), f"/admin/games/game/add/?evening={pub.evening().id}"):
        text = words(owner.get(path))
        assert all(said in text for said in ("Aus is worth", "Max 2 ranks", "below Drei Dicke"))
        assert [said for said in ("Schock aus", "Schock 2", "above General") if said in text] == []


def test_only_what_was_chosen_is_stored_and_running_games_keep_their_rules(pub, owner):
    game = pub.game()
    form = {"preset": "championship", "schock2_below_general": False, "one_throw_only": "none"}
    response = owner.post(url(pub), CLUB | form | special("Nick", "1-2-2", "4", ""))
    assert response.status_code == 302
    assert Club.objects.get().house_rules == {
        "preset": "championship",
        "schock2_below_general": False,
        "one_throw_only": [],
        "special_hands": [{"name": "Nick", "dice": [2, 2, 1], "mats": 4}],
    }
    assert "Nick (221) above 611, worth 4" in words(owner.get(url(pub)))
    game.refresh_from_db()
    assert resolve(game.house_rules) == PRESETS["classic"]


def test_saving_an_untouched_form_changes_no_rule(pub, owner):
    for seed in range(6):
        rules = random_rules(Random(seed))
        stored = {"preset": rules.preset, **rules.overrides(PRESETS[rules.preset])}
        Club.objects.update(house_rules=rules.as_json() if seed % 2 else stored)
        form = owner.get(url(pub)).context["adminform"].form
        assert owner.post(url(pub), as_shown(form)).status_code == 302
        assert rules_of(Club.objects.get()) == rules


def test_a_presets_special_hand_can_be_dropped(pub, owner):
    owner.post(url(pub), CLUB | {"preset": "jule", "no_specials": "on"})
    assert rules_of(Club.objects.get()).special_hands == ()


@pytest.mark.parametrize(
    ("form", "field", "message"),
    [
        ({"mats": 10**30}, "mats", "from 2 to 50"),
        (stocks(("3", "1")), "mats_by_players", "from 2 to 50"),
        (stocks(("1", "11")), "mats_by_players", "“1” is unknown"),
        (stocks(("3", "11"), ("3", "9")), "mats_by_players", "once"),
        ({"keep": "twos"}, "keep", "valid choice"),
        (special("", "421", "7", ""), "special_hands", "a name"),
        (special("J\0", "421", "7", ""), "special_hands", "cannot be stored"),
        (special("Jule", "42", "7", ""), "special_hands", "not a hand"),
        (special("Jule", "421", "many", ""), "special_hands", "from 1 to 50"),
        (special("Jule", "421", "7", "421"), "special_hands", "above itself"),
        (special("Jule", "421", "7", "") | {"no_specials": "on"}, "no_specials", "Either"),
    ],
)
def test_a_bad_rule_is_marked_at_its_field(pub, owner, form, field, message):
    errors = owner.post(url(pub), CLUB | form).context["adminform"].form.errors
    assert list(errors) == [field]
    assert message in errors[field][0]
    assert Club.objects.get().house_rules == {}


def test_others_only_read_the_rules(pub, other_pub):
    treasurer = signed_in(pub.user("treasurer"))
    assert "two halves and a final" in words(treasurer.get(url(pub)))
    assert treasurer.post(url(pub), CLUB).status_code == 403
    assert "Zur Krone" not in words(treasurer.get("/admin/clubs/club/"))


def test_only_a_superuser_creates_a_club(owner):
    add = "/admin/clubs/club/add/"
    assert owner.post(add, CLUB).status_code == 403
    operator = signed_in(User.objects.create_superuser("root"))
    assert "as in the preset" in words(operator.get(add))
    operator.post(add, CLUB | {"preset": "jule"})
    assert rules_of(Club.objects.get(name="Anker")) == PRESETS["jule"]

"""Every JSON, CSV and Python example in the manual meets the product."""

import json
import re
import uuid

import pytest

from leagues.luck import preparer
from tests.docs.manual import examples
from tests.leagues.transfer.uploads import upload
from tests.pub import Pub

# Its examples need a running server, and run in test_first_steps.py.
GUIDE = "docs/api/guide.md"


def each(found):
    return pytest.mark.parametrize(
        ("info", "text"), [pytest.param(*rest, id=f"{page} {rest[0]}") for page, *rest in found]
    )


def marked(*words):
    return [found for found in examples("json") if found[1].partition(" ")[0] in words]


@pytest.fixture
def pub(db):
    pub = Pub("Zum Anker", ["Anna", "Bert", "Cem", "Jörg"])
    switches = {"paper": True, "calendar": True, "odds": "live"}
    assert pub.owner.patch(f"clubs/{pub.id}/", switches).status_code == 200
    return pub


@pytest.fixture
def filled(pub):
    """Return a function that replaces each `<name>` by the id of such a thing."""

    def made(route, **fields):
        return pub.owner.create(route, club=pub.id, **fields)["id"]

    makers = {
        "cursor": lambda: pub.owner.read(f"clubs/{pub.id}/changes/")["cursor"],
        "game": lambda: str(pub.game(["Anna", "Bert", "Cem"], "Anna 521 644 ...").id),
        "season": lambda: made(
            "seasons/", name="2026", starts_on="2026-01-01", ends_on="2026-12-31"
        ),
        "Lustwurf": lambda: made("fine-types/", name="Lustwurf", kind="flat", amount=50),
    }
    ids = {"club": pub.id, **pub.ids}

    def id_of(match):
        name = match[1]
        if name not in ids:
            ids[name] = str(uuid.uuid4()) if name.startswith("new ") else makers[name]()
        return ids[name]

    return lambda text: re.sub(r"<([\w ]+)>", id_of, text)


def test_every_json_example_says_what_it_is():
    assert examples("json") == marked("POST", "PATCH", "PUT", "GET", "refusal", "mapping")


@each(marked("POST", "PATCH", "PUT"))
def test_a_request_is_accepted(pub, filled, info, text):
    method, route = filled(info).split()
    response = getattr(pub.owner, method.lower())(route, json.loads(filled(text)))
    assert response.status_code in (200, 201), response.content


def assert_alike(shown, real):
    if isinstance(shown, dict):
        assert shown.keys() <= real.keys()
        for key, value in shown.items():
            assert_alike(value, real[key])
    elif isinstance(shown, list) and shown:
        assert_alike(shown[0], real[0])
    elif shown is not None:
        assert type(shown) is type(real)


@each(marked("GET"))
def test_an_answer_has_the_fields_shown(pub, filled, info, text):
    route, shown = filled(info).removeprefix("GET "), json.loads(filled(text))
    real = pub.owner.get(route).json()
    if real.get("ready") is False:
        preparer.work()
        real = pub.owner.get(route).json()
    assert_alike(shown, real)


@each(marked("refusal"))
def test_the_refusal_is_that_of_a_roll_out_of_turn(pub, filled, info, text):
    roll = {"type": "roll", "player": pub.ids["Bert"], "dice": [6, 5, 4]}
    assert pub.owner.post(filled("games/<game>/entries/"), roll).json() == json.loads(text)


@each(examples("csv"))
def test_a_spreadsheet_imports_asking_at_most_what_its_numbers_are(pub, info, text):
    mapping = {}
    for question in upload(pub, text, dry_run=True).json()["questions"]:
        assert question["code"] == "ambiguous_numbers"
        _, sheet, key = question["path"]
        mapping = {"sheets": {sheet: {key: next(iter(question["choices"]))}}}
    response = upload(pub, text, mapping=json.dumps(mapping))
    assert response.status_code == 201, response.content


@each(marked("mapping"))
def test_a_mapping_explains_unknown_columns(pub, info, text):
    response = upload(pub, "Wann;Pechvogel;Runde\n19.01.2026;Jörg;Anna, Cem\n", mapping=text)
    assert response.status_code == 201, response.content


@each([found for found in examples("python") if found[0] != GUIDE])
def test_python_runs(info, text):
    exec(text, {})

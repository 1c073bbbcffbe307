import pytest

from tests.promises import openapi
from tests.pub import Api


@pytest.fixture(scope="module")
def document():
    return openapi.read()


def test_the_committed_file_is_what_the_server_offers(db, document):
    served = Api().get("schema/", HTTP_ACCEPT="application/json").json()
    # Not compared in the assert, which would print both files.
    current = served == document
    assert current, "run `make openapi`"


def test_nothing_promised_is_gone_and_all_that_is_there_is_promised(document):
    now = set(openapi.promises(document))
    kept = set(openapi.promises(document, through_names=True))
    assert openapi.promised() - kept == set(), "clients rely on these"
    assert now - openapi.promised() == set(), "run `make openapi`"


def test_a_removed_field_or_a_newly_required_one_is_noticed():
    document = openapi.read()
    shapes = document["components"]["schemas"]
    del shapes["Game"]["properties"]["stock"]
    shapes["EveningRequest"]["required"].append("venue")
    assert openapi.promised() - set(openapi.promises(document, through_names=True)) == {
        "Game.stock: integer",
        "Game.stock is always there",
        "EveningRequest.venue is optional",
    }

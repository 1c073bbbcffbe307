from tests import openapi
from tests.pub import Api


def test_the_committed_file_is_what_the_server_offers(db):
    served = Api().get("schema/", HTTP_ACCEPT="application/json").json()
    # Not compared in the assert, which would print both files.
    current = served == openapi.read()
    assert current, "run `make openapi`"


def operations_of(schema):
    return {op["operationId"]: op for path in schema["paths"].values() for op in path.values()}


def test_the_page_has_few_headings_a_summary_for_each_operation_and_the_way_in(db):
    address = "/api/v1/schema/?headings=1"
    assert "headings" in Api().get("docs/?script=").content.decode()
    schema = Api().get(address, HTTP_ACCEPT="application/json").json()
    operations = operations_of(schema)

    headings = [tag["name"] for tag in schema["tags"]]
    assert headings[0] == "Signing in and access"
    assert len(headings) <= 16
    assert {tag for each in operations.values() for tag in each["tags"]} == set(headings)
    assert operations["clubs_balances_retrieve"]["tags"] == ["Money"]
    assert operations["expenses_create"]["summary"] == "Add an expense"
    unfit = [name for name, each in operations.items() if not 0 < len(each["summary"]) <= 120]
    assert not unfit, "begin the view's docstring with a short sentence"
    assert "auth/login/" in schema["info"]["description"]


def test_generated_clients_find_an_operation_under_the_first_word_of_its_route():
    for path, methods in openapi.read()["paths"].items():
        assert {tag for each in methods.values() for tag in each["tags"]} == {path.split("/")[3]}

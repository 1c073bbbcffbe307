from tests import openapi
from tests.pub import Api


def test_the_committed_file_is_what_the_server_offers(db):
    served = Api().get("schema/", HTTP_ACCEPT="application/json").json()
    # Not compared in the assert, which would print both files.
    current = served == openapi.read()
    assert current, "run `make openapi`"

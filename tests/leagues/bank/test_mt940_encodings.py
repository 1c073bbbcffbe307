from datetime import date

import pytest

from tests.leagues.bank.banking import Move, mt940

DAY = date(2026, 11, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_umlauts_arrive(bank, encoding):
    bank.upload(mt940([Move(DAY, 2500, "Jörg Änne Weiß", "März – 25 €")]).encode(encoding))
    assert [(one["name"], one["purpose"]) for one in bank.lines()] == [
        ("Jörg Änne Weiß", "März – 25 €")
    ]


@pytest.mark.parametrize("name", ["Jörg Weiß", "Käthe", "MÜLLER", "Müller"])
def test_the_dos_character_set_is_named_as_the_cause(bank, name):
    answer = bank.send(mt940([Move(DAY, 2500, name)]).encode("cp850"))
    assert ("cp850" in answer.json()["errors"][0]["detail"], bank.lines()) == (True, [])

"""Unanswered, the club holds the truth or nothing new. Answered truthfully, it holds the truth."""

import json
import random

import pytest

from tests.leagues.transfer import generator
from tests.leagues.transfer.answering import answered
from tests.leagues.transfer.uploads import imported, owed, record_of, upload

pytestmark = pytest.mark.usefixtures("workbooks_in_process")


def bring_in(pub, data, answers, held, truth):
    before = held(pub)
    mapping = imported(pub, data, dry_run=True)["mapping"]
    for said in ({}, mapping):
        status = upload(pub, data, mapping=json.dumps(said)).status_code
        assert held(pub) == (before if status == 422 else truth), data
    report, _rounds = answered(pub, data, answers)
    assert report["problems"] == [], data
    imported(pub, data, mapping=json.dumps(report["mapping"]))
    assert held(pub) == truth, data
    return report


@pytest.mark.parametrize("successor", generator.SUCCESSORS)
@pytest.mark.parametrize("shape", generator.SHAPES)
@pytest.mark.fuzzing
def test_a_sheet_and_its_successor(pub, shape, successor):
    dice = random.Random(f"{shape.__name__} {successor}")
    names, evenings = generator.history(dice)
    keeper = generator.Keeper(dice, shape)
    first, truth = keeper.file(names, evenings[:4]), generator.record_of_evenings(evenings[:4])
    bring_in(pub, first, keeper.truth(names), record_of, truth)

    second, evenings, answers = keeper.successor(successor, names, evenings)
    truth = generator.record_of_evenings(evenings)
    preview = bring_in(pub, second, answers, record_of, truth)
    after = {each["name"]: (each["games_after"], each["lost_after"]) for each in preview["players"]}
    assert after.items() <= truth.items()


@pytest.mark.parametrize("seed", range(4))
def test_a_list_of_debts_and_its_successor(pub, seed):
    dice = random.Random(seed)
    for names in (generator.NAMES[:4], generator.NAMES[:5]):
        cents = {name: dice.choice([150, 500, 1250]) for name in names}
        data, answers = generator.debts(dice, cents)
        truth = {(name, None, "cent"): amount for name, amount in cents.items()}
        bring_in(pub, data, answers | {"balances": "replace"}, owed, truth)

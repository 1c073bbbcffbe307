"""An owner who knows what the sheet means, and says so only when asked."""

import json

from tests.leagues.transfer.uploads import imported


def answer(mapping, question, truth):
    """`truth` goes by topic. For subjects it holds one answer, or one for each key or label."""
    path = question["path"]
    topic = path[0] if path[0] != "sheets" else path[2]
    said = truth.get((path[1], topic)) if path[0] == "sheets" else None
    said = said or truth[topic]
    answers = [(path, said[path[1]] if topic == "names" else said)]
    if question["subjects"]:
        answers = [([*path, each["key"]], _about(each, said)) for each in question["subjects"]]
    for (*within, last), value in answers:
        assert not question["choices"] or value in question["choices"], (question, value)
        target = mapping
        for key in within:
            target = target.setdefault(key, {})
        target[last] = value


def _about(subject, said):
    if isinstance(said, str):
        return said
    if subject["key"] in said:
        return said[subject["key"]]
    found = [
        value
        for label, value in said.items()
        if label and label.lower() in subject["label"].lower()
    ]
    return found[0] if found else said["otherwise"]


def answered(pub, content, truth, **fields):
    """Returns the last preview, and the questions of each round before it."""
    mapping, rounds = {}, []
    while len(rounds) < 6:
        report = imported(pub, content, dry_run=True, mapping=json.dumps(mapping), **fields)
        if not report["questions"]:
            return report, rounds
        rounds.append(report["questions"])
        mapping = report["mapping"]
        for question in report["questions"]:
            answer(mapping, question, truth)
    raise AssertionError(rounds[-1])


def import_answered(pub, content, **truth):
    report, _rounds = answered(pub, content, truth)
    return imported(pub, content, mapping=json.dumps(report["mapping"]))

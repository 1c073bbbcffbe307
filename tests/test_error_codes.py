"""The codes that the features declare are the codes that their source refuses with."""

import ast
from pathlib import Path

import schocken_site.urls  # noqa: F401 (It loads every feature's refusal classes.)
from clubs.base.refusals import Refused
from schocken_site.error_codes import OF_LIBRARIES, codes_by_status
from schocken_site.serving.bodies import TimedOut
from schocken_site.serving.outages import Outage

ROOT = Path(__file__).parents[1]
# These errors become refusals on their way out.
TRANSLATED = {"Malformed": 400, "NotLast": 409, "Illegal": 422, "Unreadable": 422}


def raised():
    """Find each call of a refusal's class with a literal code. Pages show no codes."""
    classes = [Refused, TimedOut, Outage, *Refused.__subclasses__()]
    statuses = TRANSLATED | {each.__name__: each.status for each in classes}
    for package in ("clubs", "games", "leagues", "schocken_site"):
        for file in (ROOT / package).rglob("*.py"):
            path, source = file.relative_to(ROOT), file.read_text(encoding="utf-8")
            if {"pages", "ui"} & set(path.parts) or not any(f"{n}(" in source for n in statuses):
                continue
            for node in ast.walk(ast.parse(source)):
                match node:
                    case ast.Call(ast.Name(name), [ast.Constant(str(code)), *_]):
                        if name in statuses:
                            yield (statuses[name], code), str(path)


def test_declared_and_raised_codes_agree():
    declared = {(status, code) for status, codes in codes_by_status().items() for code in codes}
    foreign = {(status, code) for status, codes in OF_LIBRARIES.items() for code in codes.split()}
    found = dict(raised())
    undeclared = {code: path for code, path in found.items() if code not in declared}
    assert undeclared == {}, "add them to the feature's error_codes.py"
    assert declared - foreign - set(found) == set(), "nothing raises these"

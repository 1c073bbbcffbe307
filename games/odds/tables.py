"""The tables of one setup: preparing them, and their form as bytes."""

import io
import json
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np

from games.rules.entries import MOST_THROWS

from .arrays import Floats
from .endings import Endings, work_out_endings
from .followers import followers_of
from .halves import HalfChain
from .holdings import Holdings, ask_the_referee
from .rounds import AllEndings
from .setups import VERSION, Setup, limit_of_setup

# The followers' limit, and whether pips count. A game's first round may be any of these.
ROUNDS = (*((limit, False) for limit in range(1, MOST_THROWS + 1)), (1, True))


@dataclass(frozen=True, eq=False)
class Tables:
    """The prepared chances of one `Setup`. Threads may share them."""

    setup: Setup
    endings: AllEndings
    holdings: Holdings
    half_chances: Floats  # by the cells of `holdings`
    _remembered: dict[tuple[object, ...], Floats] = field(default_factory=dict)

    def remember(self, case: tuple[object, ...], work_out: Callable[[], Floats]) -> Floats:
        """Keeps a result for as long as the tables. Only for kinds of which there are few."""
        if case not in self._remembered:
            self._remembered[case] = work_out()
        return self._remembered[case]

    @property
    def nbytes(self) -> int:
        return sum(array.nbytes for array in _arrays(self).values())


def work_out(setup: Setup) -> Tables:
    if limit := limit_of_setup(setup):
        raise ValueError(f"There are no tables for more than {limit.most} {limit.reason}.")
    endings = {
        (limit, pips): list(work_out_endings(followers_of(setup.rules, limit, pips, setup.players)))
        for limit, pips in ROUNDS
    }
    holdings = ask_the_referee(setup)
    return Tables(setup, endings, holdings, HalfChain(setup, holdings, endings).solve())


def prepare(setup: Setup) -> bytes:
    """Work the tables out, and return them as a NumPy archive, which holds numbers and no code."""
    file = io.BytesIO()
    about = json.dumps({"version": VERSION, "setup": setup.as_json()})
    np.savez(file, allow_pickle=False, about=about, **_arrays(work_out(setup)))
    return file.getvalue()


def load(data: bytes) -> Tables:
    try:
        with np.lib.npyio.NpzFile(io.BytesIO(data), allow_pickle=False) as stored:
            return _read(stored)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError) as error:
        raise ValueError("These odds tables are damaged.") from error


def _read(stored: Any) -> Tables:
    about = json.loads(str(stored["about"]))
    if about["version"] != VERSION:
        raise ValueError(f"These odds tables are of version {about['version']}, not {VERSION}.")
    setup = Setup.from_json(about["setup"])

    def parts(kind: type, prefix: str) -> dict[str, Any]:
        return {part.name: stored[f"{prefix} {part.name}"] for part in fields(kind)}

    endings = {
        key: [Endings(**parts(Endings, _name(key, to_come))) for to_come in range(setup.players)]
        for key in ROUNDS
    }
    return Tables(setup, endings, Holdings(**parts(Holdings, "holdings")), stored["half_chances"])


def _arrays(tables: Tables) -> dict[str, Any]:
    records: dict[str, Endings | Holdings] = {"holdings": tables.holdings}
    for key, by_to_come in tables.endings.items():
        records |= {_name(key, to_come): endings for to_come, endings in enumerate(by_to_come)}
    return {"half_chances": tables.half_chances} | {
        f"{prefix} {part.name}": getattr(record, part.name)
        for prefix, record in records.items()
        for part in fields(record)
    }


def _name(key: tuple[int, bool], to_come: int) -> str:
    limit, pips = key
    return f"{'pips' if pips else 'hands'} {limit} {to_come}"

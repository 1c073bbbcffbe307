"""Sheets of one workbook that tell of the same evenings or the same debts."""

from collections import Counter, defaultdict
from collections.abc import Hashable

from django.utils.translation import gettext as _

from clubs.sheets.dates import years_in
from clubs.sheets.remarks import Unreadable
from leagues.transfer.reading.findings import Findings
from leagues.transfer.reading.mapping import Layout
from leagues.transfer.reading.proposing.proposal import Proposal
from leagues.transfer.reading.proposing.topics import LOSING
from leagues.transfer.reading.records.debts import account_of

# For each player's evening, or each account: what the sheet says of it.
Claims = dict[Hashable, Counter[Hashable]]


def doubt_rivals(proposals: list[Proposal]) -> None:
    """Of sheets that disagree, the likeliest is read, and the others are asked about."""
    if len(proposals) < 2:
        return
    said: dict[Hashable, tuple[Counter[Hashable], str]] = {}
    for proposal in sorted(proposals, key=_likelihood, reverse=True):
        claims = _claims(proposal.found)
        rivals = (
            said[key][1] for key, claim in claims.items() if said.get(key, (claim,))[0] != claim
        )
        if (rival := next(rivals, None)) is not None:
            message = _(
                "The sheet “%(sheet)s” says something else of the same. Does this one count too?"
            )
            doubt = Unreadable("ambiguous_sheet", message, sheet=rival)
            choices = [proposal.mapping.layout, Layout.IGNORE]
            about = f"sheet {proposal.name}"
            if (
                proposal.settle("layout", Layout.IGNORE, doubt, choices, about=about)
                == Layout.IGNORE
            ):
                proposal.found = Findings()
                continue
        for key, claim in claims.items():
            said.setdefault(key, (claim, proposal.name))


def _likelihood(proposal: Proposal) -> tuple[object, ...]:
    """What the mapping names; then a sheet about losing, a list of games, the latest year."""
    is_named = proposal.given.layout is not None
    is_list = proposal.mapping.layout == Layout.GAMES
    return is_named, LOSING.found_in(proposal.name), is_list, years_in(proposal.name)


def _claims(found: Findings) -> Claims:
    claims: Claims = defaultdict(Counter)
    for game in found.games:
        for name in game.players:
            claims[game.day, name.casefold()][game.loser.casefold(), len(game.players)] += 1
    for balance in found.balances:
        claims[account_of(balance)][balance.debtor, balance.amount] += 1
        # Whoever is missing from a later list has paid, so two lists are rivals as wholes.
        claims[balance.unit, balance.creditor is None or balance.debtor is None][
            balance.debtor, balance.amount
        ] += 1
    return claims

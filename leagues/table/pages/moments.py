"""What the table and the TV celebrate. A phone shows each moment whose key is new to it."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.models import Club
from games.rules.names import renamed
from games.view import GameView, Player, TallyView
from leagues.seasons.services.highlights import highlights_on


class Moment(NamedTuple):
    key: str
    title: str
    text: str
    dice: str = ""
    icon: str = "records"
    is_money: bool = False


def moments_of_game(
    view: GameView, noted: Iterable[tuple[str, TallyView]], hand_names: str
) -> list[Moment]:
    throwers = {entry: hand.player for entry, hand in noted if hand.kind == "schock_aus"}
    throwers |= _schock_aus_in_rounds(view)
    title = renamed("Schock aus!", hand_names)
    moments = [Moment(key, title, player.name, dice="111") for key, player in throwers.items()]
    if view.durchmarsch and view.loser:
        moments.append(Moment(f"{view.id} lost", _("Durchmarsch!"), view.loser.name, icon="home"))
    return moments


def _schock_aus_in_rounds(view: GameView) -> dict[str, Player]:
    """A hand keeps its key when its round ends, so it is celebrated once."""
    rounds = [(view.half.number, view.round, view.hands)]
    if last := view.last_round:
        rounds.append((last.half, last.number, last.hands))
    return {
        f"{view.id} {half} {number} {hand.player}": hand.player
        for half, number, hands in rounds
        for hand in hands
        if hand.kind == "schock_aus"
    }


def moments_of_evening(club: Club, day: date) -> list[Moment]:
    titles = {"record": _("A new record!"), "milestone": _("A milestone!")}
    return [
        Moment(
            f"{day} {one.key}", titles[one.kind], f"{one.name}: {one.text}", is_money=one.is_money
        )
        for one in highlights_on(club, day)
    ]

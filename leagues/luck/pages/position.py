"""The form that sets up a position. The referee plays up to it, so it is a legal one."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec.structs import replace

from games.odds import MOST_PLAYERS
from games.rules import referee
from games.rules.dice import Dice, high_to_low
from games.rules.entries import BONUS_THROW, MOST_THROWS, HandEntry, Roll
from games.rules.errors import RuleError
from games.rules.house_rules import HouseRules, counts_mats
from games.rules.names import read_hand
from games.rules.state import State
from games.rules.turns import has_bonus_roll, next_turn

# Beside the dice that are kept later, these make a roll that changes nothing.
IDLE_DICE = (5, 3, 2)


class FacesField(forms.RegexField):
    def __init__(self, most: int, **options: Any) -> None:
        super().__init__(
            f"^[1-6]{{1,{most}}}$",
            strip=True,
            error_messages={"invalid": gettext_lazy("Give each die as a digit from 1 to 6.")},
            **options,
        )

    def clean(self, value: Any) -> Dice:
        return high_to_low(map(int, super().clean(value)))


class NumberField(forms.ChoiceField):
    """One of a few numbers. An address that leaves it out means the usual one."""

    def __init__(self, least: int, most: int, label: str, usual: int) -> None:
        choices = [(n, n) for n in range(least, most + 1)]
        super().__init__(label=label, choices=choices, initial=usual, required=False)

    def clean(self, value: Any) -> int:
        return int(super().clean(value) or self.initial)

    def bound_data(self, data: Any, initial: Any) -> Any:
        return data or initial


class PositionForm(forms.Form):
    state: State
    # Why there is nothing to choose, if the turn is over.
    no_choice = ""

    def __init__(self, rules: HouseRules, query: QueryDict | None) -> None:
        super().__init__(query)
        self.rules = rules.for_game(first_of_evening=False)
        self.fields.update(
            dice=FacesField(3, widget=forms.HiddenInput({"hidden": True})),
            throw=NumberField(1, MOST_THROWS, _("After throw"), 1),
            kept=FacesField(
                2,
                label=_("Of them kept earlier"),
                required=False,
                widget=forms.Select(choices=_ways_to_keep(query.get("dice", "") if query else "")),
            ),
            players=NumberField(2, MOST_PLAYERS, _("Players still in"), 3),
        )
        most_throws = BONUS_THROW if has_bonus_roll(rules) else MOST_THROWS
        for seat in range(1, MOST_PLAYERS):
            self.fields[f"hand{seat}"] = forms.CharField(
                label=_("Player %(seat)d") % {"seat": seat},
                required=False,
                max_length=60,
                widget=forms.TextInput({"inputmode": "numeric", "placeholder": " "}),
            )
            # A leader who took one throw would leave nothing to choose.
            usual = MOST_THROWS if seat == 1 else 1
            self.fields[f"throws{seat}"] = NumberField(1, most_throws, _("Throws"), usual)
            self.fields[f"built{seat}"] = forms.BooleanField(label=_("built"), required=False)
        if counts_mats(rules):
            for name, label in [
                ("own_mats", _("Your mats")),
                ("other_mats", _("The others' mats")),
            ]:
                self.fields[name] = forms.IntegerField(label=label, min_value=0, required=False)
            self.fields["stock"] = forms.IntegerField(label=_("Stock"), min_value=0, required=False)
            if rules.mats_by_players:
                self.fields["began"] = NumberField(2, MOST_PLAYERS, _("Players who began"), 3)

    def earlier_hands(self) -> list[list[forms.BoundField]]:
        names = ("hand", "throws", "built")
        return [[self[f"{name}{seat}"] for name in names] for seat in range(1, MOST_PLAYERS)]

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        seats = [seat for seat in range(1, MOST_PLAYERS) if data[f"hand{seat}"]]
        if len(seats) >= data["players"]:
            raise _fault("players", _("That is too few for you and the hands before yours."))
        players = [str(seat) for seat in range(1, data["players"] + 1)]
        you = players[len(seats)]
        state = referee.start(self.rules, players)
        if counts_mats(self.rules):
            state = self._with_mats(state, you)
        for player, seat in zip(players, seats, strict=False):
            with _faults_on(f"hand{seat}"):
                dice = read_hand(data[f"hand{seat}"], self.rules)
                hand = HandEntry(player, dice, data[f"throws{seat}"], data[f"built{seat}"])
                state = referee.apply(state, hand)[0]
        self.state = self._with_own_rolls(state, you)

    def _with_mats(self, state: State, you: str) -> State:
        """Some round after the game's first. The others share their mats evenly."""
        data = self.cleaned_data
        # The stock goes by how many began, and they are at least those who are still in.
        began = max(data.get("began", 0), data["players"])
        whole = referee.start(self.rules, map(str, range(began)))
        in_play = whole.stock
        own, theirs, stock = data["own_mats"] or 0, data["other_mats"], data["stock"]
        if self.rules.one_throw_rounds == "while_stock" and (own, theirs, stock) == (0, None, None):
            # Such a club has a choice only once the stock is gone.
            own, stock = in_play // data["players"], 0
        if stock is None:
            stock = max(in_play - own - (theirs or 0), 0)
        if theirs is None:
            theirs = max(in_play - own - stock, 0)
        others = [player for player in state.players if player != you]
        missing = in_play - stock - own - theirs
        may_be_missing = not stock and self.rules.phase_two != "transfer"
        if missing < 0 or (missing and not may_be_missing):
            raise _fault("stock", _("There are %(mats)d mats in all.") % {"mats": in_play})
        if not stock and (not own or theirs < len(others)):
            raise _fault("stock", _("With the stock empty, everyone who is still in holds a mat."))
        shares = {p: len(range(n, theirs, len(others))) for n, p in enumerate(others)}
        mats = {player: shares.get(player, own) for player in state.players}
        return next_turn(
            replace(state, stock=stock, other_stock=whole.other_stock, mats=mats, round=2)
        )

    def _with_own_rolls(self, state: State, you: str) -> State:
        dice, throw = self.cleaned_data["dice"], self.cleaned_data["throw"]
        # The page hides the field for a first throw, and the browser still sends it.
        kept = self.cleaned_data["kept"] if throw > 1 else ()
        cast = list(dice)
        for face in kept:
            if face not in cast:
                raise _fault("kept", _("These have to be among your three dice."))
            cast.remove(face)
        rolls = [Roll(you, (*kept, *IDLE_DICE)[:3])] * (throw - 1) + [Roll(you, tuple(cast), kept)]
        hands_before, reasons = state.hands, _reasons_for_limit(state)
        for number, roll in enumerate(rolls, 1):
            with _faults_on("kept"):
                state = referee.apply(state, roll)[0]
            if state.hands != hands_before or not (state.turn and state.turn.throws):
                words = _("Your turn ends with throw %(throw)d, so there is nothing to choose.")
                self.no_choice = " ".join([words % {"throw": number}, *reasons])
                break
        return state


def _ways_to_keep(dice: str) -> list[tuple[str, str]]:
    faces = sorted(dice, reverse=True)
    ways = dict.fromkeys(some for size in (1, 2) for some in combinations(faces, size))
    return [("", _("none of them")), *(("".join(some), " + ".join(some)) for some in ways)]


def _reasons_for_limit(state: State) -> list[str]:
    if not state.turn or state.turn.limit >= MOST_THROWS:
        return []
    if state.stock and state.rules.one_throw_rounds == "while_stock":
        return [_("While there is a stock, your club rolls only once.")]
    return [_("The leader took no more throws.")] if state.hands else []


def _fault(field: str, words: str) -> forms.ValidationError:
    return forms.ValidationError({field: words})


@contextmanager
def _faults_on(field: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        words = error.describe(_, lambda seat: _("Player %(seat)d") % {"seat": int(seat)})
        raise _fault(field, words) from None

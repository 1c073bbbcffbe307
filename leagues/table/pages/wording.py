"""What the table's scripts say, and entries in the same words."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from games.rules.entries import Entry, write_entry
from games.rules.fields import MOST_PLAYERS


def texts() -> dict[str, str]:
    """Return what the scripts say. They fill the braces."""
    return {
        "game": _("Game {number}"),
        "evening": _("A new evening"),
        "start": _("Game {number} begins, {name} leads"),
        "guest": _("{name} is a guest"),
        "roll": _("{name} rolled {dice}"),
        "hand": _("{name} has {dice}"),
        "stand": _("{name} stands"),
        "round": _("{name} lost the round"),
        "ruling": _("Ruling: {name} lost the round"),
        "half": _("{name} lost the half"),
        "result": _("{name} lost the game"),
        "penalty": _("A penalty mat for {name}"),
        "join": _("{name} joins"),
        "leave": _("{name} leaves"),
        "pause": _("{name} takes a break"),
        "resume": _("{name} is back"),
        "roll_off": _("Roll-off: {name} lost"),
        "roll_off_won": _("Roll-off: {name} won"),
        "sudden_death": _("Sudden death"),
        "tally": _("Noted for {name}: {dice}"),
        "void": _("This game does not count."),
        "withdraw": _("A noted hand is withdrawn"),
        "withdrawn": _("Withdrawn for {name}: {dice}"),
        "askToWithdraw": _("Withdraw this noted hand?"),
        "leftOver": _("This game is from {date}, and was never finished."),
        "halfName": _("Half %(n)d").replace("%(n)d", "{number}"),
        "final": _("Final"),
        "amend": _("An entry is amended"),
        "undo": _("Undo"),
        "undone": _("Taken back: {what}"),
        "lastEntry": _("The last entry"),
        "startOf": _("The start of game {number}"),
        "lostHalf": _("Lost the half"),
        "lostFinal": _("Lost the final"),
        "lostGame": _("Lost the game"),
        "losses": _("Games lost: {count}"),
        "stillIn": _("That hand was still in game {number}"),
        "undoOf": _("Undo “{what}”"),
        "takenBack": _("Taken back before it began"),
        "nextPlayer": _("The next player"),
        "loses": _("%(name)s loses") % {"name": "{name}"},
        "standNow": _("Stand"),
        "standOn": _("Stand on %(hand)s") % {"hand": "{hand}"},
        "sameSeats": _("Same seats, and %(name)s leads.") % {"name": "{name}"},
        "lineup": _("{names} play, and {name} leads."),
        "letLead": _("{name} lost the last game. Let {name} lead"),
        "isRunning": _("Game {number} is still running, with {names}. Void it, and start anew?"),
        "mayBeRunning": _(
            "The phone cannot tell whether game {number} is over for {names}. "
            "First tap its loser, or void it under “More”."
        ),
        "tooMany": _("A game seats at most %(most)s players.") % {"most": MOST_PLAYERS},
        "formNeedsSignal": _("This needs signal. Try again later."),
        "needsSignal": _("Other games need signal. This one stays open."),
    }


def entry_in_words(entry: Entry, name_of: Callable[[str], str]) -> str:
    """Describe an entry with every detail in which two phones may differ."""
    told = write_entry(entry)
    key = "roll_off_won" if entry.type == "roll_off" and not told["loser"] else entry.type
    who = told.get("loser") or told.get("player") or told.get("winner")
    dice = " ".join(map(str, [*told.get("kept", ()), *told.get("dice", ())]))
    details = []
    if mats := told.get("mats"):
        details.append(_("mats: %(mats)s") % {"mats": _("all") if mats == "all" else mats})
    if told.get("loser") and told.get("winner"):
        details.append(_("%(name)s won") % {"name": name_of(told["winner"])})
    if (told.get("throws") or 1) > 1:
        details.append(_("throw %(number)s") % {"number": told["throws"]})
    if told.get("built"):
        details.append(_("built"))
    if throwers := told.get("schock_aus"):
        details.append("Schock aus: " + ", ".join(map(name_of, throwers)))
    if out := told.get("out"):
        details.append(" → ".join(", ".join(map(name_of, place)) for place in out))
    words = texts()[key].format(name=who and name_of(who), dice=dice)
    return f"{words} ({'; '.join(details)})" if details else words

"""The scoring `weights` is a short way to write a formula whose lines have no filters."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from clubs.base.refusals import Invalid
from leagues.events.vocabulary import EVENTS
from leagues.seasons.checks import checked_points


def as_formula(weights: Mapping[str, object]) -> dict[str, Any]:
    lines = [{"event": event, "points": weights[event]} for event in EVENTS if event in weights]
    return {"points": lines}


def checked_weights(weights: object) -> dict[str, int | float]:
    """Refuse what makes no sense, and leave out the weights of 0."""
    checked = {}
    for event, value in weights.items() if isinstance(weights, Mapping) else ():
        if event not in EVENTS:
            detail = _("%(event)s is not counted. Choose from: %(events)s.")
            detail %= {"event": ascii(event[:60]), "events": ", ".join(EVENTS)}
            raise Invalid("invalid", detail, "weights")
        if weight := checked_points(value, f"weights.{event}"):
            checked[event] = weight
    if not checked:
        raise Invalid("invalid", _("Give at least one event a weight other than 0."), "weights")
    return checked

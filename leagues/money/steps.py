"""A fine in steps: the first step that holds the quantity applies to all of it."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from clubs.base.refusals import Invalid, Refused
from leagues.money.services.units import check_amount

MOST_STEPS = 20
KEYS = ("up_to", "per", "amount")

Step = dict[str, int]


def cost_in_steps(steps: Sequence[Step], quantity: int) -> int:
    step = next((one for one in steps if quantity <= one.get("up_to", quantity)), None)
    if step is None:
        detail = _("The steps of this fine end at %(most)d.") % {"most": steps[-1]["up_to"]}
        raise Invalid("invalid_amount", detail, "quantity")
    if not step["amount"]:
        detail = _("Up to %(most)d, this costs nothing.") % {"most": step.get("up_to", quantity)}
        raise Invalid("invalid_amount", detail, "quantity")
    begun = -(-quantity // step.get("per", quantity))
    return begun * step["amount"]


def check_steps(steps: object, unit: str) -> list[Step]:
    """Check the steps, and return them as they are stored: without empty keys."""
    if not isinstance(steps, list) or not 0 < len(steps) <= MOST_STEPS:
        raise Invalid(
            "invalid", _("Give from 1 to %(most)d steps.") % {"most": MOST_STEPS}, "steps"
        )
    checked: list[Step] = []
    for index, step in enumerate(steps):
        try:
            checked.append(_check_step(step, checked[-1] if checked else {"up_to": 0}, unit))
        except Invalid as refusal:
            raise in_step(index, refusal) from None
    if not checked[-1]["amount"]:
        free = Invalid("invalid_amount", _("The last step must cost something."), "amount")
        raise in_step(len(checked) - 1, free)
    return checked


def in_step(index: int, refusal: Invalid) -> Refused:
    detail = _("Step %(number)d: %(reason)s") % {"number": index + 1, "reason": refusal.detail}
    return Invalid(refusal.code, detail, refusal.attr).within(f"steps.{index}")


def _check_step(given: object, before: Step, unit: str) -> Step:
    if not isinstance(given, Mapping) or given.keys() - set(KEYS):
        raise Invalid("invalid", _("A step has an amount, and may have “up_to” and “per”."))
    step = {
        key: check_amount(given[key], "", key) for key in KEYS[:2] if given.get(key) is not None
    }
    amount = given.get("amount")
    step["amount"] = 0 if amount == 0 else check_amount(amount, unit)
    if "up_to" not in before:
        raise Invalid("invalid", _("It is never reached, because the step before has no end."))
    if "up_to" in step and step["up_to"] <= before["up_to"]:
        raise Invalid("invalid", _("It must end later than the step before."), "up_to")
    return step

"""What players call a stage and a session, such as "Preliminaries, session 2" and "Final"."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

StoredStages = Sequence[Mapping[str, Any]]


def stage_name(stages: StoredStages, stage: int) -> str:
    if len(stages) == 1:
        return _("Points")
    if stage == len(stages):
        return pgettext("stage of a tournament", "Final")
    if stage == 1:
        return _("Preliminaries")
    if len(stages) == 3:
        return _("Intermediate stage")
    return _("Intermediate stage %(number)s") % {"number": stage - 1}


def session_name(stages: StoredStages, stage: int, number: int) -> str:
    """Leave out the stage where there is only one, and the number where the stage has only one."""
    if len(stages) == 1:
        return _("Session %(number)s") % {"number": number}
    name = stage_name(stages, stage)
    if stages[stage - 1].get("sessions") == 1:
        return name
    return _("%(stage)s, session %(number)s") % {"stage": name, "number": number}

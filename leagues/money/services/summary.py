"""An evening in a few lines, from the features that have a `group_chat.py`."""

import datetime

from clubs.base.features import feature_modules
from clubs.models import Club


def summary(club: Club, day: datetime.date) -> str:
    return "\n\n".join(each.evening_text(club, day) for each in feature_modules("group_chat"))

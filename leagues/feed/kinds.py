"""All that the features' `feed.py` declare. See `clubs.base.feed`."""

from functools import cache

from clubs.base.features import feature_modules
from clubs.base.feed import FeedKind


@cache
def kinds() -> list[FeedKind]:
    return [kind for feature in feature_modules("feed") for kind in getattr(feature, "KINDS", ())]

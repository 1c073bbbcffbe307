"""The models whose tables and migrations have the label `leagues`. Each lives with its feature."""

from leagues.money.models import *  # noqa: F403
from leagues.seasons.models import *  # noqa: F403
from leagues.settlement.models import *  # noqa: F403

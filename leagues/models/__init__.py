from leagues.models.money import *  # noqa: F403
from leagues.models.seasons import *  # noqa: F403

from leagues.transfer.models import *  # noqa: F403

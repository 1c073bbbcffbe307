"""The path under which `clubs.base.refusals` was released."""

from clubs.base.refusals import *  # noqa: F403

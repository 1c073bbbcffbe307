"""The path under which `clubs.base.changes` was released."""

from clubs.base.changes import *  # noqa: F403

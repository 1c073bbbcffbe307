"""The path under which `clubs.base.prepared` was released."""

from clubs.base.prepared import *  # noqa: F403

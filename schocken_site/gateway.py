"""The path under which `schocken_site.serving.gateway` was released."""

from schocken_site.serving.gateway import *  # noqa: F403

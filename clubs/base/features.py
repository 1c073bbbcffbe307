"""How a mechanism finds the features that take part in it, and whether a club uses one."""

from importlib import import_module
from types import ModuleType

from django.conf import settings
from django.utils.module_loading import module_has_submodule
from django.utils.translation import gettext as _

from clubs.base.refusals import NotFound
from clubs.models import Club


def feature_modules(name: str) -> list[ModuleType]:
    """Imports the module of this name from each feature that has one, lowest layer first."""
    return [
        import_module(f"{feature}.{name}")
        for feature in reversed(settings.FEATURES)
        if module_has_submodule(import_module(feature), name)
    ]


def require_switched_on(club: Club, switch: str) -> None:
    if not getattr(club, switch):
        detail = _("This club has not switched that on. An owner can, in its settings.")
        raise NotFound("switched_off", detail)

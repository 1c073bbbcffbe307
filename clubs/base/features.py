"""How a mechanism finds the features that take part in it, and whether a club uses one."""

from importlib import import_module
from types import ModuleType

from django.apps import apps
from django.utils.module_loading import module_has_submodule
from django.utils.translation import gettext as _

from clubs.base.refusals import NotFound
from clubs.models import Club


def feature_modules(name: str) -> list[ModuleType]:
    """Each installed app's module of this name, lowest layer first."""
    return [
        import_module(f"{app.name}.{name}")
        for app in reversed(list(apps.get_app_configs()))
        if app.module and module_has_submodule(app.module, name)
    ]


def require_switched_on(club: Club, switch: str) -> None:
    if not getattr(club, switch):
        detail = _("This club has not switched that on. An owner can, in its settings.")
        raise NotFound("switched_off", detail)

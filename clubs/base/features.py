"""How a mechanism finds the features that take part in it, without importing any by name."""

from importlib import import_module
from types import ModuleType

from django.apps import apps
from django.utils.module_loading import module_has_submodule


def feature_modules(name: str) -> list[ModuleType]:
    """Each installed app's module of this name, lowest layer first."""
    return [
        import_module(f"{app.name}.{name}")
        for app in reversed(list(apps.get_app_configs()))
        if app.module and module_has_submodule(app.module, name)
    ]

"""Which tables hold a club's rows. It follows from the models, so no feature can be forgotten."""

from functools import cache
from typing import Any
from uuid import UUID

from django.apps import apps
from django.db.models import Model, QuerySet

from clubs.models import Club


@cache
def paths_to_club() -> dict[type[Model], str]:
    """Map each model to the look-up of its club. It follows the one that it leads through."""
    paths: dict[type[Model], str] = {Club: "id"}
    models = [each for each in apps.get_models(include_auto_created=True) if not each._meta.proxy]
    reached: list[type[Model]] = [Club]
    for parent in reached:
        for model in models:
            for field in model._meta.fields:
                if field.related_model is parent and not field.null and model not in paths:
                    paths[model] = field.name + ("" if parent is Club else f"__{paths[parent]}")
                    reached.append(model)
    return paths


def rows_of(model: type[Model], club_id: UUID) -> QuerySet[Any]:
    return model._base_manager.filter(**{paths_to_club()[model]: club_id})

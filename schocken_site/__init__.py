# Loaded with Django, so that the apps' tasks publish through this Celery app.
from schocken_site.celery import app as celery_app

__all__ = ["celery_app"]

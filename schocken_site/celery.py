import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "schocken_site.settings")
# The checks would load every view into a process that serves none.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("schocken")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()

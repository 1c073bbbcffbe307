import gc
import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "schocken_site.settings")

application = get_wsgi_application()

# With the views loaded and frozen, a full collection has little to walk and delays no request.
get_resolver().check()
gc.freeze()

from django.urls import path

from schocken_site.privacy.api import OwnDataView

urlpatterns = [path("auth/data/", OwnDataView.as_view())]

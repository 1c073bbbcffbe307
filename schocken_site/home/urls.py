from django.urls import path

from schocken_site.home.api import OverviewViewSet

overview = OverviewViewSet.as_view({"get": "overview"}, detail=True)

urlpatterns = [path("clubs/<uuid:pk>/overview/", overview)]

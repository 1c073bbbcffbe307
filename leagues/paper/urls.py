from django.urls import path

from leagues.paper.api import SheetView

urlpatterns = [path("clubs/<uuid:pk>/sheet/", SheetView.as_view())]

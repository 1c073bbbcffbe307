from django.urls import path

from schocken_site.setup.pages import views

urlpatterns = [
    path("setup/<str:code>/", views.setup, name="setup"),
    path("clubs/new/", views.new_club, name="new_club"),
    path("clubs/<uuid:club>/settings/", views.settings, name="settings"),
    path("clubs/<uuid:club>/checklist/hide/", views.hide_checklist, name="hide_checklist"),
]

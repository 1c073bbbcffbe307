from django.urls import path

from schocken_site.hosting.pages import views

urlpatterns = [
    path("found/", views.found, name="found"),
    path("found/from-archive/", views.bring_in, name="bring_in"),
    path("clubs/<uuid:club>/hosting/", views.hosted_club, name="hosted_club"),
    path("clubs/<uuid:club>/hosting/archive/", views.archive, name="hosted_archive"),
]

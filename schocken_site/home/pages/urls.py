from django.urls import path

from schocken_site.home.pages import views

urlpatterns = [path("clubs/<uuid:club>/", views.home, name="home")]

from django.urls import path

from leagues.luck.pages import views

urlpatterns = [
    path("clubs/<uuid:club>/season/luck/", views.season, name="luck"),
    path("clubs/<uuid:club>/should-i-stand/", views.should_i_stand, name="should_i_stand"),
]

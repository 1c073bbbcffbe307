from django.urls import path

from leagues.notices.pages import views

urlpatterns = [
    path("clubs/<uuid:club>/notices/", views.notices, name="notices"),
    path("unsubscribe/<str:code>/", views.unsubscribe, name="unsubscribe"),
]

from django.urls import path

from schocken_site.web.notices import views

urlpatterns = [
    path("clubs/<uuid:club>/notices/", views.notices, name="notices"),
    path("unsubscribe/<str:code>/", views.unsubscribe, name="unsubscribe"),
]

from django.urls import path

from leagues.notices.api import NoticesViewSet

ROUTES = {
    "notice-choices": {"get": "choices", "patch": "choose"},
    "push-subscription": {"put": "subscribe", "delete": "unsubscribe"},
    "notices": {"get": "notices"},
    "notices/trial": {"post": "trial"},
}

urlpatterns = [
    path(f"clubs/<uuid:pk>/{name}/", NoticesViewSet.as_view(dict(actions), detail=True))
    for name, actions in ROUTES.items()
]

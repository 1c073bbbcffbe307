from django.apps import AppConfig


class AuthConfig(AppConfig):
    name = "clubs.auth"
    # Django's own app has the label "auth".
    label = "clubs_auth"

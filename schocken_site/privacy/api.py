from django.http import FileResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from clubs.base.api.views import user_of
from games.api.shapes import ID, TIME, answer_with
from games.rules.shapes import TEXT, list_of, nullable
from schocken_site.privacy import own_data

OWN_DATA = answer_with(
    account=answer_with(
        id=ID,
        **dict.fromkeys(["username", "first_name", "last_name", "email"], TEXT),
        date_joined=TIME,
        last_login=nullable(TIME),
    ),
    devices=list_of(answer_with(kind=TEXT, name=TEXT, since=TIME, last_used=TIME)),
    unconfirmed_addresses=list_of(answer_with(address=TEXT, expires_at=TIME)),
    admin_changes=list_of(answer_with(action_time=TIME, object_repr=TEXT, change_message=TEXT)),
    clubs=list_of(
        answer_with(name=TEXT)
        | {"additionalProperties": True, "description": "And each table's rows, as stored."}
    ),
)


class OwnDataView(APIView):
    @extend_schema(request=None, responses={200: OWN_DATA})
    def post(self, request: Request) -> FileResponse:
        """All that is stored about the user and the user's players. Five times in 15 minutes."""
        return own_data.download(user_of(request))

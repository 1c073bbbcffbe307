from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from clubs.base.api.views import user_of
from schocken_site.privacy import own_data


class OwnDataView(APIView):
    @extend_schema(request=None, responses=OpenApiTypes.OBJECT)
    def post(self, request: Request) -> FileResponse:
        """All that is stored about the user and the user's players. Five times in 15 minutes."""
        return own_data.download(user_of(request))

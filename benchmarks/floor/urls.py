from uuid import UUID

from django.db import transaction
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from benchmarks.floor.models import Entry, Game, Roll
from schocken_site.urls import urlpatterns as site


class Floor(APIView):
    """Signed in like any route. Locks a row, inserts two, updates one, and checks nothing."""

    schema = None

    def post(self, request: Request, pk: UUID) -> Response:
        with transaction.atomic():
            game = Game.objects.select_for_update(no_key=True).get(id=pk)
            Entry.objects.create(id=request.data["id"], game=game, data=request.data)
            Roll.objects.create(game=game, dice="".join(map(str, request.data["dice"])))
            Game.objects.filter(id=pk).update(version=game.version + 1)
        return Response({"version": game.version + 1}, 201)


urlpatterns = [path("api/v1/floor/<uuid:pk>/", Floor.as_view()), *site]

"""Narrower than the real tables, so that the floor pays for nothing that it does not need."""

from django.db import models


class Game(models.Model):
    id = models.UUIDField(primary_key=True)
    version = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.id)


class Entry(models.Model):
    id = models.UUIDField(primary_key=True)
    game = models.ForeignKey(Game, models.PROTECT)
    data = models.JSONField()

    def __str__(self) -> str:
        return str(self.id)


class Roll(models.Model):
    game = models.ForeignKey(Game, models.PROTECT)
    dice = models.CharField(max_length=3)

    def __str__(self) -> str:
        return self.dice

"""What else holds a player's name: the accounts that entered things, and the admin's history."""

from typing import Any
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.db.models import Q

from clubs.base.club_rows import paths_to_club, rows_of
from clubs.models import AnonymisedAuthor, Membership, Player, User
from clubs.people.notes import BLANK, Names


def forget_authors(player: Player, names: Names) -> None:
    """An account that lives on elsewhere keeps its user name, but this club no longer shows it."""
    held = Membership.objects.filter(club=player.club_id).select_related("user")
    users = [each.user for each in held if each.player_id == player.id]
    others = User.objects.exclude(id__in=held.values("user")).values_list("id", "username")
    # Finding the authors reads every roll, and is seldom needed.
    if namesakes := {id for id, username in others if names.are_in(username)}:
        users += User.objects.filter(id__in=namesakes & _authors(player.club_id))
    AnonymisedAuthor.objects.bulk_create(AnonymisedAuthor(player=player, user=u) for u in users)
    # A phone that joined by the table's link goes by the name that was typed on it.
    for each in held.filter(player=None):
        if each.user.is_device and names.are_in(each.user.first_name):
            User.objects.filter(pk=each.user_id).update(first_name="")


def _authors(club_id: UUID) -> set[UUID]:
    return {
        author
        for model in paths_to_club()
        for field in model._meta.fields
        if field.related_model is User
        for author in rows_of(model, club_id)
        .order_by()
        .values_list(field.name, flat=True)
        .distinct()
        if author
    }


def blank_admin_history(player: Player, names: Names) -> None:
    """Django's admin remembers each edited row by its text, which may hold the name."""
    spellings = [str(each.id) for each in (player, *player.merged.all())]
    LogEntry.objects.filter(object_id__in=spellings).update(object_repr=BLANK)
    for entry in LogEntry.objects.select_related("content_type").iterator():
        if names.are_in(entry.object_repr) and _is_of_club(entry, player.club_id):
            LogEntry.objects.filter(pk=entry.pk).update(
                object_repr=names.replace(entry.object_repr)
            )


def _is_of_club(entry: LogEntry, club_id: UUID) -> bool:
    content_type: Any = entry.content_type
    shown = content_type.model_class() if content_type else None
    model = shown._meta.concrete_model if shown else None
    if model is None or model not in paths_to_club():
        return False
    if model._base_manager.filter(pk=entry.object_id).exists():
        return rows_of(model, club_id).filter(pk=entry.object_id).exists()
    # A deleted row no longer says whose it was, so its editor decides.
    editors = User.objects.filter(Q(memberships__club=club_id) | Q(is_superuser=True))
    return editors.filter(pk=entry.user_id).exists()

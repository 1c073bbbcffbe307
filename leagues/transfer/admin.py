from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.base.admin import ClubAdmin, submitted, user_of
from clubs.models import Role
from leagues.transfer.importing.taking_back import take_back
from leagues.transfer.models import Import


@admin.register(Import)
class ImportAdmin(ClubAdmin[Import]):
    reader = Role.OWNER
    list_display = ["__str__", "club", "created_at", "games", "balances", "taken_back_at"]
    fields = ["file_name", "club", "games", "balances", "creates_debts", "taken_back_at"]
    actions = ["take_back"]

    @admin.action(description=_("Take back"), permissions=["view"])
    def take_back(self, request: HttpRequest, imports: QuerySet[Import]) -> HttpResponse:
        return self.ask(
            request,
            gettext("Take back"),
            forms.Form(submitted(request)),
            lambda _answers: [take_back(user_of(request), record) for record in imports],
            gettext("The games are voided and the opening balances reversed."),
        )

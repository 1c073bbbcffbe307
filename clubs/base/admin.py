"""What all admin pages share: club scope, roles, and writing only through services."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import models, transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django_stubs_ext import StrOrPromise

from clubs.base.access import club_id_of, clubs_of
from clubs.base.forms import refusal_html, show_refusal
from clubs.base.refusals import Refused
from clubs.models import Club, Player, Role, User

M = TypeVar("M", bound=models.Model)
REFUSAL = "schocken.refusal"


def user_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def roles_of(request: HttpRequest) -> dict[Any, Role]:
    """Read the user's role in each club once, because a page asks for every model in its menu."""
    if "schocken.roles" not in request.META:
        rows = user_of(request).memberships.all() if request.user.is_authenticated else []
        request.META["schocken.roles"] = {row.club_id: Role(row.role) for row in rows}
    return cast(dict[Any, Role], request.META["schocken.roles"])


def name_clubs(field: Any, clubs: QuerySet[Club]) -> None:
    """Two clubs may each have an Anna, so whoever has several is told whose each choice is."""
    names = dict(clubs.values_list("id", "name"))
    if len(names) > 1:
        field.label_from_instance = lambda row: f"{row} ({names.get(row.club_id) or row.club})"


def only_club(request: HttpRequest) -> Any:
    """Return the club's id if the user has just one. By it, an index gives a list's order."""
    clubs = clubs_of(user_of(request)).values_list("pk", flat=True)[:2]
    return clubs[0] if len(clubs) == 1 else None


class OwnClubsFilter(admin.RelatedFieldListFilter):
    """Offers the user's clubs. Django's own filter would read every row to find them."""

    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> Any:
        return list(clubs_of(user_of(request)).values_list("pk", "name"))


BY_CLUB = ("club", OwnClubsFilter)


class ClubAdmin(admin.ModelAdmin[M]):
    """Without a `writer` and a `service` the rows are read-only. Nothing is ever deleted here."""

    club_path = "club"
    reader = Role.MEMBER
    writer: Role | None = None
    service: Callable[..., Any]
    # Chosen when the row is made, and read-only from then on.
    fixed: tuple[str, ...] = ("club",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[M]:
        mine = clubs_of(user_of(request), self.reader)
        return super().get_queryset(request).filter(**{f"{self.club_path}__in": mine})

    def may(self, request: HttpRequest, role: Role | None, obj: M | None = None) -> bool:
        """Tell whether the user has the role in this row's club, or without a row in any club."""
        if role is None or getattr(request.user, "is_superuser", False):
            return role is not None
        club_id = club_id_of(obj, self.club_path) if obj else None
        return any(
            held.includes(role) and club_id in (None, club)
            for club, held in roles_of(request).items()
        )

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.may(request, self.reader)

    def has_view_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return self.may(request, self.reader, obj)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.may(request, self.writer)

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return self.may(request, self.writer, obj)

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def get_readonly_fields(self, request: HttpRequest, obj: M | None = None) -> tuple[str, ...]:
        names = {field.name for field in self.opts.fields}
        fixed = [name for name in self.fixed if obj and name in names]
        return (*super().get_readonly_fields(request, obj), *fixed)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        """Pickers offer only the user's own clubs' rows, and no inactive players."""
        model, mine = db_field.related_model, clubs_of(user_of(request), self.writer or self.reader)
        if model is Club:
            kwargs.setdefault("queryset", mine)
            if len(first := mine[:2]) == 1:
                kwargs.setdefault("initial", first[0].id)
        elif model is Player:
            kwargs.setdefault("queryset", Player.objects.filter(club__in=mine, active=True))
        elif "queryset" not in kwargs:
            kwargs["queryset"] = model._default_manager.filter(club__in=mine)
        field = super().formfield_for_foreignkey(db_field, request, **kwargs)
        if hasattr(model, "club_id"):
            name_clubs(field, mine)
        return field

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """A filter in the URL may not reach across a relation, where passwords and digests lie."""
        return not {"password", "digest"} & set(lookup.split("__")) and super().lookup_allowed(
            lookup, value, cast(HttpRequest, request)
        )

    def save_model(self, request: HttpRequest, obj: M, form: Any, change: bool) -> None:
        self.service(user_of(request), obj)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> HttpResponse:
        try:
            return super().changeform_view(request, object_id, form_url, extra_context)
        except Refused as refusal:
            # All was rolled back. Once more, to show the refusal in the form as it was typed.
            request.META[REFUSAL] = refusal
            return super().changeform_view(request, object_id, form_url, extra_context)

    def get_form(
        self, request: HttpRequest, obj: M | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        if REFUSAL not in request.META:
            return form

        class RefusedForm(form):  # type: ignore[misc]
            def full_clean(self) -> None:
                super().full_clean()
                show_refusal(self, request.META[REFUSAL])

        return RefusedForm

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        response = super().render_change_form(request, context, *args, **kwargs)
        if row := kwargs.get("obj"):
            club = Club.objects.get(id=club_id_of(row, self.club_path))
            with timezone.override(club.zone):
                cast(TemplateResponse, response).render()
        return response

    def for_each(
        self, request: HttpRequest, rows: QuerySet[M], service: Callable[[User, M], object]
    ) -> None:
        """Runs an action's service on each chosen row, and reports each outcome."""
        for row in rows:
            name = str(row)
            try:
                service(user_of(request), row)
            except Refused as refusal:
                refused = format_html("{}: {}", name, refusal_html(refusal))
                self.message_user(request, refused, messages.ERROR)
            else:
                self.message_user(request, f"{name}: ✓", messages.SUCCESS)

    def confirm_each(
        self,
        request: HttpRequest,
        rows: QuerySet[M],
        service: Callable[[User, M], object],
        question: StrOrPromise,
        describe: Callable[[M], str] = str,
    ) -> HttpResponse | None:
        """`for_each`, after a page that lists the rows and asks."""
        if submitted(request):
            self.for_each(request, rows, service)
            return None
        listed = format_html_join("", "{}<br>", ([describe(row)] for row in rows))
        return self.ask(request, question, forms.Form(), lambda answer: None, listed)

    def ask(
        self,
        request: HttpRequest,
        title: StrOrPromise,
        form: forms.Form,
        then: Callable[[dict[str, Any]], object],
        explanation: StrOrPromise = "",
    ) -> HttpResponse:
        """The page in between for an action that needs an answer or a confirmation.

        Bind the form with `submitted(request)`.
        """
        if request.method != "POST":
            raise PermissionDenied
        if form.is_valid():
            try:
                with transaction.atomic():
                    then(form.cleaned_data)
            except Refused as refusal:
                show_refusal(form, refusal)
            else:
                self.message_user(request, f"{title}: ✓", messages.SUCCESS)
                return HttpResponseRedirect(request.get_full_path())
        context = {
            **self.admin_site.each_context(request),
            "title": title,
            "explanation": explanation,
            "form": form,
            "action": request.POST["action"],
            "across": request.POST.get("select_across", "0"),
            "chosen": request.POST.getlist("_selected_action"),
        }
        return TemplateResponse(request, "admin/ask.html", context)


def submitted(request: HttpRequest) -> Any:
    """The data for the form of `ClubAdmin.ask`: none until it has been shown."""
    return request.POST if "answered" in request.POST else None

from django.urls import include, path

from leagues.planning.pages import answering, links, organising

calendar = [
    path("", answering.calendar, name="calendar"),
    path("<uuid:evening>/", answering.planned_evening, name="planned_evening"),
    path("<uuid:evening>/answer/", answering.give_answer, name="give_answer"),
    path("<uuid:evening>/evening.ics", links.evening_file, name="evening_file"),
    path("new/", organising.edit_evening, name="new_planned_evening"),
    path("<uuid:evening>/edit/", organising.edit_evening, name="edit_planned_evening"),
    path("<uuid:evening>/call-off/", organising.call_off, name="call_off"),
    path("rules/new/", organising.edit_rule, name="new_calendar_rule"),
    path("rules/<uuid:rule>/", organising.edit_rule, name="calendar_rule"),
    path("rules/<uuid:rule>/delete/", organising.delete_rule, name="delete_calendar_rule"),
    path("deadline/", organising.edit_deadline, name="excuse_deadline"),
    path("link/", links.own_link, name="calendar_link"),
    path("link/revoke/", links.revoke, name="revoke_calendar_link"),
]

urlpatterns = [
    path("clubs/<uuid:club>/calendar/", include(calendar)),
    path("calendar/<slug:code>.ics", links.calendar_file, name="calendar_file"),
]

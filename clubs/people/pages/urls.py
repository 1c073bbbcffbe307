from django.urls import include, path

from clubs.people.pages import member, members

pages = [
    path("", members.members, name="members"),
    path("add/", members.add, name="add_members"),
    path("<uuid:player>/", member.member, name="member"),
    path("<uuid:player>/change/", member.change, name="change_member"),
    path("<uuid:player>/anonymise/", member.anonymise, name="anonymise_member"),
]

urlpatterns = [path("clubs/<uuid:club>/members/", include(pages))]

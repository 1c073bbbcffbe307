from clubs.models import JoinRequest
from tests.pub import Api


def add_to(pub, ids):
    link = pub.owner.create("invitations/", club=pub.id, role="member", asks_who=True)
    Api().post("auth/join/", {"code": link["code"], "player": pub.ids["B"]})
    ids["join_request"] = str(JoinRequest.objects.get(club=pub.club).pk)

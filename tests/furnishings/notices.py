from django.utils import timezone

from leagues.notices.models import Notice
from leagues.notices.services.unsubscribing import code_for


def add_to(pub, ids):
    club, user = pub.club, pub.member.user
    club.notices = True
    club.save(update_fields=["notices"])
    sent = {"kind": "trial", "channel": "mail", "state": "sent", "expires_at": timezone.now()}
    Notice.objects.create(club=club, user=user, **sent)
    ids["unsubscribe_code"] = code_for(user.pk, club.pk)

"""A notice as a mail."""

import io
from contextlib import suppress
from smtplib import SMTPDataError, SMTPRecipientsRefused
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.utils.translation import gettext as _

from clubs.names import tidy
from leagues.notices.failures import NotSent, Rejected, Unreachable
from leagues.notices.kinds.base import Message
from leagues.notices.models import Notice
from leagues.notices.services.unsubscribing import unsubscribe_url

PERMANENT = 500


def send(notice: Notice, message: Message) -> None:
    mail, server = _mail(notice, message), get_connection()
    try:
        server.open()
        server.send_messages([mail])
    except SMTPRecipientsRefused as error:
        ((code, _text),) = error.recipients.values()
        raise (Rejected if code >= PERMANENT else NotSent)(f"SMTP {code}") from None
    except SMTPDataError as error:
        code = error.smtp_code
        raise (Rejected if code >= PERMANENT else NotSent)(f"SMTP {code}") from None
    except OSError as error:
        raise Unreachable(type(error).__name__) from None
    finally:
        # A failure while saying goodbye must not send the mail again.
        with suppress(OSError):
            server.close()


def _mail(notice: Notice, message: Message) -> EmailMessage:
    club, leave = notice.club, unsubscribe_url(notice.user_id, notice.club_id)
    paragraphs = [
        "\n".join(message.lines),
        _("The attached code fills in the transfer in a banking app.") if message.bank_code else "",
        f"{settings.PUBLIC_URL}/clubs/{club.pk}/{message.page}",
        "-- \n" + _("You asked for these mails from %(club)s. Unsubscribe:") % {"club": club},
    ]
    mail = EmailMessage(
        tidy(f"{club.name}: {message.title}"),
        "\n\n".join(filter(None, paragraphs)) + f"\n{leave}\n",
        to=[notice.user.email],
        headers={
            # The same on every try, so that a mailbox can tell a repeat.
            "Message-ID": f"<{notice.pk.hex}@{urlsplit(settings.PUBLIC_URL).hostname}>",
            "List-Unsubscribe": f"<{leave}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    )
    if message.bank_code:
        picture = io.BytesIO()
        message.bank_code.save(picture, "png", scale=8)
        mail.attach("girocode.png", picture.getvalue(), "image/png")
    return mail

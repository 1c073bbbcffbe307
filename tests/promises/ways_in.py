"""Issues every kind of sign-in and link, as requests that a later release must still let in."""

from django.contrib.auth.tokens import default_token_generator
from django.test import Client
from django.utils.http import urlsafe_base64_encode

from clubs.auth.codes import long_code
from clubs.models import Code, User

PASSWORD = "drei Einsen"


def cookies_of(browser):
    return {name: cookie.value for name, cookie in browser.cookies.items()}


def visit(path, browser=None, *, post=None, status=200):
    cookies = cookies_of(browser) if browser else {}
    return {"path": path, "cookies": cookies, "post": post, "status": status}


def issue(pub, ids):
    home, card = f"/clubs/{pub.id}/", f"/card/{ids['card_code']}/"
    operator = User.objects.get(username="operator")
    signed_in, tv, keeper = Client(), Client(), Client()
    signed_in.post("/sign-in/", {"username": "operator", "password": PASSWORD})
    tv.post("/code/", {"code": pub.owner.post("auth/codes/", {"tv_of": pub.id}).json()["code"]})
    keeper.post(f"{card}keep-score/")

    def invitation(**body):
        code = pub.owner.create("invitations/", club=pub.id, **body)["code"]
        return visit("/api/v1/auth/join/", post={"code": code})

    uid = urlsafe_base64_encode(str(operator.pk).encode())
    operator.refresh_from_db()
    reset = default_token_generator.make_token(operator)
    confirm = long_code(pub.treasurer.user, Code.Purpose.CONFIRM_ADDRESS, "kasse@example.org")
    return {
        "a browser with a password": visit("/admin/", signed_in),
        "a TV": visit(f"{home}tv/", tv),
        "a card": visit(f"{card}table/"),
        "the phone that keeps a card's score": visit(
            f"{card}hand-over/", keeper, post={}, status=302
        ),
        "the hall": visit(f"/tournament/{ids['tournament_code']}/"),
        "a tournament's entry link": visit(f"/enter/{ids['entry_code']}/"),
        "a calendar link": visit(f"/calendar/{ids['calendar_code']}.ics"),
        "a mail's unsubscribe link": visit(f"/unsubscribe/{ids['unsubscribe_code']}/"),
        "a link for a new password": visit(f"/recover/{uid}/{reset}/", status=302),
        "a link that confirms an address": visit(f"/confirm/{confirm}/"),
        "a code for a second device": visit(
            "/api/v1/auth/redeem/", post={"code": ids["sign_in_code"]}
        ),
        "an owner's invitation": invitation(role="owner"),
        "a player's invitation": invitation(role="scorekeeper", player=ids["B"]),
    }

"""An account survives a lost phone: a password, an address, and the operator's command."""

import logging
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from clubs.models import Attempt, User
from schocken_site.serving.logs import WithoutSecrets
from tests.clubs.test_auth import PASSWORD, with_token
from tests.clubs.test_staying_in_and_out import access_of, browser_by, link
from tests.mailbox import Mailbox
from tests.pub import Api, committed, refusal
from tests.servers import free_port

ADDRESS, NEW = "anna@example.org", "zwei Einsen und die Sechs"


@pytest.fixture
def mailbox(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.PUBLIC_URL = "https://schocken.example.org"
    with Mailbox() as box:
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", box.port
        yield box


def post(browser, path, **fields):
    with committed():
        return browser.post(path, fields, follow=True)


def is_in(browser):
    return browser.get("/api/v1/auth/me/").status_code == 200


def new_password(path, browser=None):
    browser = browser or Client()
    form = browser.get(path, follow=True).request["PATH_INFO"]
    post(browser, form, new_password1=NEW, new_password2=NEW)
    return browser


@pytest.fixture
def anna(pub, mailbox):
    """Her phone. She joined by a link, and then added a password and an address."""
    phone = browser_by(link(pub, player=pub.ids["A"]))
    post(phone, "/account/details/", username="anna", password=PASSWORD, address=ADDRESS)
    post(phone, mailbox.link())
    return phone


def test_a_lost_phone_is_replaced_by_mail_and_is_out(pub, anna, mailbox):
    app = Api(User.objects.get(username="anna"))
    post(Client(headers={"Host": "evil.example"}), "/recover/", email=ADDRESS.upper())
    path = mailbox.link()
    assert access_of(new_password(path))["player"] == pub.ids["A"]
    assert not is_in(anna)
    assert app.get("auth/me/").status_code == 401
    assert b"used or too old" in Client().get(path, follow=True).content
    logged = WithoutSecrets().format(logging.makeLogRecord({"msg": f"Forbidden: {path}"}))
    assert logged == "Forbidden: /recover/[secret]/[secret]/"


@pytest.mark.parametrize("typed", ["anna", "Anna", ADDRESS, "Anna@Example.org"])
def test_the_name_or_the_address_signs_in(anna, typed):
    answer = Api().post("auth/login/", {"username": typed, "password": PASSWORD})
    assert answer.json()["user"]["address"] == ADDRESS


def test_an_address_counts_only_once_it_is_confirmed_in_time(pub, mailbox, monkeypatch):
    phone = browser_by(link(pub))
    post(phone, "/account/details/", username="bert", password=PASSWORD, address=ADDRESS)
    path = mailbox.link()
    assert Client().get(path).status_code == 200
    post(Client(), "/recover/", email=ADDRESS)
    assert mailbox.take() == []
    later = timezone.now() + timedelta(minutes=61)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert Client().post(path).status_code == 404
    assert User.objects.get(username="bert").email == ""


def test_no_answer_tells_whether_an_address_has_an_account(pub, anna, mailbox):
    def answers(address):
        Attempt.objects.all().delete()
        bert = Api(User.objects.create_user(f"friend-of-{address[:4]}"))
        asked = [
            Api().post("auth/login/", {"username": address, "password": "wrong"}),
            bert.post("auth/account/", {"username": address, "password": PASSWORD}),
            *(Api().post("auth/recover/", {"address": address}) for _ in range(2)),
        ]
        added = bert.post("auth/account/", {"password": PASSWORD, "address": address})
        asked += [Api().post("auth/recover/", {"address": address})]
        return [(each.status_code, each.content) for each in asked], added.status_code

    unknown = answers("nobody@example.org")
    assert [status for status, _body in unknown[0]] == [401, 400, 204, 204, 429]
    assert len(mailbox.take()) == 1
    assert answers(ADDRESS) == unknown
    # Only in her own mailbox does it show.
    mailbox.received = mailbox.take()[-1:]
    assert b"has another account" in Client().post(mailbox.link()).content


def test_the_mail_is_in_the_language_of_the_page(anna, mailbox):
    post(Client(headers={"Accept-Language": "de"}), "/recover/", email=ADDRESS)
    (message,) = mailbox.take()
    assert (message["To"], message["Subject"]) == (ADDRESS, "Ein neues Passwort für Schocken")
    assert "„anna“" in message.get_content()


# The sending thread writes too, and would wait for the end of a test's transaction.
@pytest.mark.django_db(transaction=True)
def test_a_mail_server_that_is_away_changes_no_answer(anna, mailbox, settings, caplog):
    settings.EMAIL_PORT = free_port()
    assert Api().post("auth/recover/", {"address": ADDRESS}).status_code == 204
    assert mailbox.take() == []
    assert "A mail was not sent" in caplog.text
    assert ADDRESS not in caplog.text


def test_a_phone_left_on_the_table_cannot_take_the_account_over(anna, mailbox):
    change = {"username": "anna", "address": "thief@example.org"}
    for _ in range(5):
        assert post(anna, "/account/details/", **change, current_password="x").status_code == 400
        post(anna, "/account/password/", old_password="x", new_password1=NEW, new_password2=NEW)
    answer = post(anna, "/account/details/", **change, current_password=PASSWORD)
    assert b"Too many tries" in answer.content
    assert mailbox.take() == []


def test_changing_the_password_keeps_this_browser_in(anna):
    post(anna, "/account/password/", old_password=PASSWORD, new_password1=NEW, new_password2=NEW)
    assert len(anna.get("/api/v1/auth/devices/").json()["results"]) == 1
    assert User.objects.get(username="anna").check_password(NEW)


@pytest.mark.parametrize(
    ("change", "refused"),
    [
        ({"username": "ANNA"}, (409, "name_taken", "username")),
        ({"username": "device-1"}, (400, "invalid", "username")),
        ({"username": "Anna K"}, (400, "invalid", "username")),
        ({"password": "password"}, (400, "weak_password", "password")),
        ({"address": "jörg"}, (400, "invalid", "address")),
    ],
)
def test_a_refused_account_leaves_the_device_as_it_was(pub, change, refused):
    User.objects.create_user("anna")
    phone = with_token(Api().post("auth/join/", {"code": link(pub)["code"]}).json()["token"])
    good = {"username": "jörg", "password": PASSWORD}
    assert refusal(phone.post("auth/account/", good | change)) == refused
    assert not phone.read("auth/me/")["has_password"]
    assert with_token(phone.post("auth/account/", good).json()["token"]).read("auth/me/")


def test_without_mail_no_page_asks_for_an_address(pub, signed_in, settings):
    settings.SENDS_MAIL = False
    for path in ("/account/details/", "/recover/"):
        assert b'type="email"' not in signed_in("member").get(path).content
    assert refusal(Api().post("auth/recover/", {"address": ADDRESS}))[:2] == (409, "no_mail")


def test_an_owner_is_urged_until_there_is_a_way_back(pub, mailbox):
    phone, home = browser_by(link(pub, "owner")), f"/clubs/{pub.id}/"
    assert b"Choose a password" in phone.get(home).content
    assert b"lost an owner" not in browser_by(link(pub)).get(home).content
    post(phone, "/account/details/", username="wirt", password=PASSWORD, address=ADDRESS)
    assert b"Add an e-mail address" in phone.get(home).content
    post(phone, mailbox.link())
    assert b"lost an owner" not in phone.get(home).content


@pytest.mark.parametrize("bring", [True, False])
def test_one_sign_in_for_two_clubs(pub, other_pub, anna, bring):
    invitation = link(other_pub, "treasurer", player=other_pub.ids["B"])
    tablet = browser_by(invitation)
    post(tablet, "/sign-in/", username="anna", password=PASSWORD, bring=bring)
    held = anna.get("/api/v1/auth/me/").json()["memberships"]
    assert [(each["role"], each["name"]) for each in held[1:]] == [("treasurer", "B")] * bring
    if bring:
        other_pub.owner.delete(f"memberships/{held[1]['id']}/")
        assert anna.get(invitation["url"]).status_code == 404


def test_closing_an_account(pub, anna):
    app = Api(User.objects.get(username="anna"))
    assert post(anna, "/account/close/", current_password="wrong").status_code == 400
    post(anna, "/account/close/", current_password=PASSWORD)
    assert not is_in(anna)
    assert app.get("auth/me/").status_code == 401
    assert not User.objects.filter(username="anna") | User.objects.filter(email=ADDRESS)


def test_the_last_owner_cannot_close_the_account(pub, signed_in):
    owner = signed_in("owner")
    assert b"Make somebody else an owner" in post(owner, "/account/close/").content
    assert is_in(owner)


def recover(who):
    said = StringIO()
    call_command("recover_account", who, stdout=said)
    return said.getvalue().split("schocken.example.org")[-1].strip()


def test_the_operator_lets_a_locked_out_owner_back_in(pub, anna):
    name = access_of(browser_by(link(pub, "owner", player=pub.ids["B"])))["username"]
    with pytest.raises(CommandError, match=rf"{name}  \(B, Zum Anker\)"):
        recover("anker")
    path, phone = recover(name), Client()
    post(phone, path, code=phone.get(path).context["form"]["code"].value())
    assert access_of(phone)["role"] == "owner"
    assert access_of(new_password(recover(ADDRESS)))["username"] == "anna"
    with pytest.raises(CommandError, match="No account"):
        recover("nobody")

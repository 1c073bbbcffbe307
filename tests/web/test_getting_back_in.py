"""Mishaps on the way back in: a mail server that refuses, a lost phone, a name in another case."""

import io
import logging

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from clubs.auth import mail
from clubs.models import User
from schocken_site.serving.logs import WithoutSecrets
from tests.pub import Api
from tests.servers import free_port
from tests.web.test_accounts import ADDRESS, NEW, mailbox, post  # noqa: F401


def test_a_mail_that_was_not_sent_uses_up_no_try(transactional_db, settings, mailbox):  # noqa: F811
    User.objects.create_user("anna", ADDRESS, NEW)
    settings.EMAIL_PORT = free_port()
    # An address without an account fares alike, or the limit would tell the two apart.
    for address in [ADDRESS, "nobody@example.org"] * 4:
        assert Api().post("auth/recover/", {"address": address}).status_code == 204
        mail.sender.submit(int).result()
    settings.EMAIL_PORT = mailbox.port
    Api().post("auth/recover/", {"address": ADDRESS})
    assert mailbox.link().startswith("/recover/")


def test_an_unconfirmed_address_is_shown_and_outlasts_ending_a_lost_phone(pub, mailbox):  # noqa: F811
    user, laptop = User.objects.create_user("anna", password=NEW), Client()
    lost = Api(user)
    laptop.force_login(user)
    post(laptop, "/account/details/", username="anna", current_password=NEW, address=ADDRESS)
    (token,) = [one for one in lost.read("auth/devices/")["results"] if one["kind"] == "token"]
    post(laptop, f"/account/devices/{token['id']}/end/")
    assert lost.get("auth/me/").status_code == 401
    assert f"{ADDRESS} is not confirmed yet" in laptop.get("/account/details/").text
    post(laptop, mailbox.link())
    me = laptop.get("/api/v1/auth/me/").json()
    assert (me["address"], me["unconfirmed_address"]) == (ADDRESS, "")


@pytest.mark.parametrize(("name", "typed"), [("Karl", "karl"), ("Özlem", "özlem")])
def test_a_user_name_is_found_in_any_case(db, name, typed):
    User.objects.create_user(name, password=NEW)
    call_command("recover_account", typed, stdout=(said := io.StringIO()))
    assert f"to {name} alone" in said.getvalue()
    assert Api().post("auth/login/", {"username": typed, "password": NEW}).status_code == 200


def test_the_operator_is_told_the_accounts_of_a_player(pub):
    pub.add_player("Karl")
    user = pub.user("member", "Karl")
    with pytest.raises(CommandError, match=user.username):
        call_command("recover_account", "karl")


@pytest.mark.parametrize("spacing", ["-", " ", ""])
def test_the_log_hides_a_code_that_came_without_cookies(pub, caplog, spacing):
    code = pub.member.post("auth/codes/").json()["code"].replace("-", spacing)
    with caplog.at_level(logging.WARNING):
        assert Client(enforce_csrf_checks=True).post(f"/code/{code}/").status_code == 403
    (line,) = map(WithoutSecrets().format, caplog.records)
    assert line.endswith("/code/[secret]/")

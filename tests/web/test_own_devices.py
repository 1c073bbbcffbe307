"""One's devices and tokens, and the codes that sign another one in."""

import subprocess
from datetime import datetime, timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client
from django.utils import timezone
from playwright.sync_api import expect

from clubs.models import Browser, Code
from tests.clubs.test_auth import with_token
from tests.clubs.test_staying_in_and_out import link
from tests.pub import Api, refusal
from tests.servers import need
from tests.web.browsing import check_page


@pytest.fixture
def minutes_pass(time_machine):
    return lambda minutes: time_machine.move_to(timezone.now() + timedelta(minutes=minutes))


def code_of(phone, **body):
    return phone.post("auth/codes/", body).json()["code"]


def redeem(code, **headers):
    return Api().post("auth/redeem/", {"code": code}, **headers)


def test_devices_are_listed_with_their_last_use_and_ended_singly(pub, minutes_pass):
    app, browser = pub.member, Client(headers={"User-Agent": "Mozilla/5.0 (iPhone)"})
    browser.post("/code/", {"code": code_of(app)})
    began = timezone.now()
    minutes_pass(600)
    token, iphone = app.read("auth/devices/")["results"]
    assert (token["kind"], iphone["name"]) == ("token", "iPhone")
    used = [datetime.fromisoformat(each["last_used_at"]) for each in (token, iphone)]
    assert [round((each - began) / timedelta(hours=1)) for each in used] == [10, 0]

    pub.owner.delete(f"auth/devices/{iphone['id']}/")
    assert browser.get("/account/devices/").status_code == 200
    made_by_the_finder = browser.post("/account/code/").context["code"]
    app.delete(f"auth/devices/{iphone['id']}/")
    assert browser.get("/account/devices/").status_code == 302
    assert redeem(made_by_the_finder).status_code == 404
    app.delete(f"auth/devices/{token['id']}/")
    assert app.get("auth/me/").status_code == 401


def test_the_upgrade_lists_the_sessions_from_before(pub, signed_in):
    browser = signed_in("member")
    Browser.objects.all().delete()
    import_module("clubs.migrations.0005_browsers_and_codes").note_whose_sessions(apps, None)
    assert len(browser.get("/api/v1/auth/devices/").json()["results"]) == 1


def test_a_code_works_once_however_it_is_typed_and_not_for_long(pub, minutes_pass):
    replaced, code = code_of(pub.member), code_of(pub.member)
    assert code.replace("-", "") not in Code.objects.get().digest.upper()
    assert refusal(redeem(replaced)) == (404, "invalid_code", "code")
    second = with_token(redeem(code.lower().replace("-", " ")).json()["token"])
    assert second.read("auth/me/") == pub.member.read("auth/me/")
    assert redeem(code).status_code == 404
    code = code_of(pub.member)
    minutes_pass(10.1)
    assert redeem(code).status_code == 404


def test_after_ten_wrong_codes_not_even_the_right_one_opens(pub):
    code = code_of(pub.member)
    for number in range(5):
        redeem("AAAA-AAAA", REMOTE_ADDR=f"2001:db8::{number}")
        Client().post("/code/", {"code": "AAAA-AAAA"}, REMOTE_ADDR=f"2001:db8::1:{number}")
    assert redeem(code, REMOTE_ADDR="2001:db8::ffff").status_code == 429
    assert redeem(code, REMOTE_ADDR="2001:db8:1::1").status_code == 200


def test_a_code_lets_nobody_back_who_was_put_out(pub):
    joined = Api().post("auth/join/", {"code": link(pub)["code"]}).json()
    code = code_of(with_token(joined["token"]))
    pub.owner.delete(f"memberships/{joined['user']['memberships'][0]['id']}/")
    assert redeem(code).status_code == 404


def scan(page, folder):
    """What a camera reads from the page's QR code."""
    page.locator("img.qr").screenshot(path=folder / "qr.png")
    command = [need("zbarimg"), "--quiet", "--raw", "--nodbus", folder / "qr.png"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def test_scanning_a_new_link_and_a_code(phone, pub, tmp_path):
    pub.user("scorekeeper", "B")
    owner, new_phone = phone(pub.user("owner")), phone()
    owner.goto(f"/clubs/{pub.id}/members/{pub.ids['B']}/")
    owner.get_by_role("button", name="Make a new link").click()
    new_phone.goto(scan(owner, tmp_path))
    new_phone.get_by_role("button", name="Join").click()
    expect(new_phone.get_by_role("heading", name="Cheers, B!")).to_be_visible()

    new_phone.goto("/account/devices/")
    new_phone.get_by_role("button", name="Code for another device").click()
    owner.context.clear_cookies()
    owner.goto(scan(new_phone, tmp_path))
    owner.get_by_role("button", name="Sign in").click()
    expect(owner.get_by_role("heading", name="Cheers, B!")).to_be_visible()


def test_a_tv_is_set_up_by_a_code_and_ended_in_the_same_place(phone, pub):
    game = pub.game("AB", day=pub.club.today())
    owner, member, tv = phone(pub.user("owner", "B")), phone(pub.user("member", "A")), phone()
    owner.goto("/account/devices/")
    owner.locator("[name=tv_of]").click()
    code = owner.locator("#code").inner_text()
    for page in (member, tv):
        page.goto(f"/code/#{code}")
        page.locator("main button.primary").click()
    expect(member.locator("[name=switch]")).to_be_visible()
    check_page(member, "code-for-a-tv")
    expect(tv.locator("#tiles")).to_be_visible()
    pub.play(game, "A result")
    expect(tv.locator(".tile .mats").first).to_have_text("1")

    owner.goto("/account/devices/")
    check_page(owner, "own-devices-with-a-tv")
    owner.on("dialog", lambda question: question.accept())
    owner.locator("li", has_text="Zum Anker").get_by_role("button").click()
    expect(tv.locator("[data-shut-out=signedOut]")).to_be_visible()

"""zbar reads our QR codes from the screen, as a phone's camera would."""

import subprocess

from tests.leagues.money.till import KITTY, Till
from tests.servers import need
from tests.web.reading import url


def scanned(page):
    page.emulate_media(color_scheme="dark")
    reader = [need("zbarimg"), "--quiet", "--nodbus", "--raw", "--oneshot", "-Sbinary", "png:-"]
    picture = page.locator("img.qr").screenshot()
    return subprocess.run(reader, input=picture, capture_output=True, check=True).stdout.decode()


def test_the_codes_hold_the_invitation_the_public_link_and_the_transfer(phone, pub):
    pub.add_player("Jörg")
    page = phone(pub.user("owner", "Jörg"))
    for path, prefix in [("members", "/join/"), ("public-links", "/public/")]:
        page.goto(f"/clubs/{pub.id}/{path}/")
        page.locator("main form button.primary").first.click()
        link = page.locator("input[readonly]").input_value()
        assert prefix in link
        assert scanned(page) == link

    till = Till(pub)
    till.add("bank-accounts", holder="Würfelfreunde e. V.", iban="DE02120300000000202051")
    till.opening("Jörg", KITTY, 1250)
    page.goto(url(pub, "pay"))
    assert scanned(page).splitlines() == [
        *("BCD", "002", "1", "SCT", ""),
        *("Würfelfreunde e. V.", "DE02120300000000202051", "EUR12.5", "", ""),
        "Jörg, Zum Anker",
    ]

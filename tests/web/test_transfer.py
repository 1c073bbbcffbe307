from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from playwright.sync_api import expect

from games.models import Game
from tests.leagues.transfer.files import SAMPLES, sample
from tests.leagues.transfer.uploads import imported, record_of
from tests.web.browsing import check_page
from tests.web.reading import text_of


def test_preview_settle_a_name_import_download_and_take_back(pub, phone):
    pub.add_player("<b>Joerg</b>", nicknames=["Joerg"])
    page = phone(pub.user("owner"))
    page.goto(reverse("web:records", args=[pub.id]))
    page.get_by_label("File", exact=True).set_input_files(SAMPLES / "faulty.csv")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("Line 4: The loser is missing")).to_be_visible()
    expect(page.get_by_role("button", name="Import")).to_have_count(0)

    page.get_by_label("File", exact=True).set_input_files(SAMPLES / "games-german-excel.csv")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="<b>Joerg</b>").click()
    expect(page.locator("#result")).to_contain_text("0 → 5")
    check_page(page, "records-preview")
    assert not Game.objects.exists()
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Imported. Games: 6")).to_be_visible()
    assert record_of(pub)["<b>Joerg</b>"] == (5, 2)
    check_page(page, "records")

    with page.expect_download() as download:
        page.get_by_role("button", name="CSV", exact=True).click()
    assert download.value.suggested_filename == "zum-anker-standings.csv"
    assert "Cem;1,0000;6;1;1" in download.value.path().read_text(encoding="utf-8")

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Take back").click()
    expect(page.get_by_text("The import was taken back.")).to_be_visible()
    assert record_of(pub) == {}


def test_an_owner_answers_questions_and_corrects_a_column_in_german(pub, phone):
    text = "Wann;Uwe;Moni;Kalle;Jule;Ouzo\n7.3.;2;1;0;1;3\n4.4.;0;?;2;0;1\n2.5.;1;0;2;1;2"
    page = phone(pub.user("owner"), locale="de-DE")
    page.goto(reverse("web:records", args=[pub.id]))
    file = {"name": "alt.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.get_by_label("Datei", exact=True).set_input_files(file)
    page.locator("#look").click()
    questions = page.locator(".question")
    expect(questions).to_have_count(4)
    expect(page.locator(".question :checked, [name=store]")).to_have_count(0)
    check_page(page, "records-questions")
    for name in ("Uwe", "Moni", "Kalle", "Jule"):
        questions.get_by_label(name).check()
    page.get_by_role("button", name="An dem Abend verlorene Spiele").click()
    expect(questions).to_have_count(3)
    page.get_by_role("button", name="Die angehakten übernehmen").click()
    expect(questions).to_have_count(2)
    page.get_by_label("In welchem Jahr liegt dieses Datum?").fill("2025")
    page.get_by_role("button", name="So stimmt es").click()
    expect(questions).to_have_count(1)
    page.get_by_role("button", name="War nicht da").click()
    expect(page.locator("[name=store]")).to_be_visible()
    check_page(page, "records-mapping")
    page.get_by_label("Bedeutung von Jule").select_option(label="Weglassen")
    expect(page.locator("#result")).not_to_contain_text("Jule")
    page.locator("[name=store]").click()
    expect(page.get_by_text("Spiele: 8").first).to_be_visible()
    assert record_of(pub) == {"Uwe": (8, 3), "Moni": (6, 1), "Kalle": (8, 4)}


def test_the_page_asks_about_dates_that_the_club_has(pub, phone):
    imported(pub, sample("games.csv"))
    page = phone(pub.user("owner"), locale="de-DE")
    page.goto(reverse("web:records", args=[pub.id]))
    text = "Datum;Verlierer;Mitspieler\n9.1.26;Cem;Anna\n6.2.26;Cem;Anna"
    file = {"name": "neu.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.get_by_label("Datei", exact=True).set_input_files(file)
    page.locator("#look").click()
    expect(page.locator(".question select")).to_have_count(2)
    check_page(page, "records-dates")
    page.get_by_role("button", name="Den früheren Import ersetzen").click()
    page.locator("[name=store]").click()
    expect(page.locator(".notice.success")).to_be_visible()
    assert record_of(pub) == {"Anna": (2, 0), "Cem": (3, 2), "Käthe": (1, 1)}


def test_a_member_may_download_tables_and_nothing_more(pub, signed_in):
    record = imported(pub, sample("games.csv"))["id"]
    member, url = signed_in("member", "A"), reverse("web:records", args=[pub.id])
    assert b"alt.csv" not in member.get(url).content
    assert member.post(url, {"file": SimpleUploadedFile("a.csv", b"x")}).status_code == 403
    assert member.post(reverse("web:take_back", args=[pub.id, record])).status_code == 403
    assert member.get(reverse("web:archive", args=[pub.id])).status_code == 403
    download, asked = reverse("web:download", args=[pub.id]), {"table": "statement", "kind": "csv"}
    assert b"Say whose statement" in member.get(download, asked).content
    assert member.get(download, {**asked, "player": pub.ids["A"]}).getvalue().count(b";") == 4


def test_any_row_in_a_list_of_debts_can_be_left_out(pub, signed_in):
    text = "Name;Betrag\n" + "".join(f"P{number};{number + 1}\n" for number in range(20))
    file = SimpleUploadedFile("a.csv", text.encode())
    page = signed_in("owner").post(reverse("web:records", args=[pub.id]), {"file": file})
    assert "Meaning of row 12" in text_of(page)


def test_the_owner_sees_balances_before_they_are_booked_and_gets_the_archive(pub, signed_in):
    owner, url = signed_in("owner"), reverse("web:records", args=[pub.id])
    file = SimpleUploadedFile("a.csv", "Name;Guthaben\nA;1,50 €".encode())
    assert "Kitty A 0.00 € → 1.50 €" in text_of(owner.post(url, {"file": file}))
    too_large = owner.post(url, {"file": SimpleUploadedFile("a.csv", bytes(10 * 2**20 + 1))})
    assert (too_large.status_code, "up to 10 MB. Split" in too_large.text) == (413, True)
    assert owner.get(reverse("web:archive", args=[pub.id])).getvalue().startswith(b"\x1f\x8b")

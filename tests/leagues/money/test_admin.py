import re
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from clubs.models import Club, Player
from games.models import Evening
from leagues.money.models import (
    Closing,
    Fine,
    FineType,
    OwnRate,
    Receipt,
    ReportedPayment,
    Tariff,
    Voucher,
)
from tests.furnishings.money import PDF
from tests.leagues.money.till import LATER, Till, half, price, result
from tests.pub import DAY, committed


class Desk(Client):
    def __init__(self, pub, role="treasurer"):
        super().__init__()
        self.pub = pub
        self.user = pub.user(role)
        self.force_login(self.user)

    def page(self, path):
        response = self.get(f"/admin/leagues/{path}")
        assert response.status_code == 200
        return response.text

    def send(self, path, **fields):
        with committed():
            return self.post(f"/admin/leagues/{path}", {"club": self.pub.id, **fields})

    def add(self, model, **fields):
        response = self.send(f"{model}/add/", **fields)
        assert response.status_code == 302, response.context["errors"]

    def act(self, row, action):
        path, chosen = f"{row._meta.model_name}/", {"action": action, "_selected_action": row.pk}
        asked = self.send(path, **chosen)
        if 'name="answered"' in asked.text:
            self.send(path, answered="Confirm", **chosen)
        return asked.text


@pytest.fixture
def desk(pub):
    return Desk(pub)


def tariff_form(*rows, **fields):
    prices = {
        f"prices-{n}-{key}": value for n, row in enumerate(rows) for key, value in row.items()
    }
    counts = {"prices-TOTAL_FORMS": len(rows), "prices-INITIAL_FORMS": 0}
    return {
        "starts_on": DAY,
        "absence": "nothing",
        "excused_percent": 0,
        **counts,
        **prices,
        **fields,
    }


def test_a_tariff_is_typed_in_euros_and_starts_as_a_copy_of_todays(till, desk):
    rows = [price("games_lost", "1", "drink", "players"), price("games_lost", "0,50")]
    rows += [
        price("mats", "9") | {"DELETE": "on"},
        {"unit": "cent", "to": "kitty", "payers": "half"},
    ]
    desk.add("tariff", **tariff_form(*rows, guest_fee="2"))
    till.play("AB", result("A"))
    assert till.owed() == {"A>B drink": 1, "A>kitty cent": 50}
    tariff = Tariff.objects.get()
    assert (tariff.guest_fee, tariff.prices.count()) == (200, 2)
    assert "0.50\xa0€" in desk.page(f"tariff/{tariff.pk}/change/")
    copy = desk.page("tariff/add/")
    assert 'name="prices-1-amount" value="0.50"' in copy
    assert 'name="guest_fee" value="2.00"' in copy
    assert desk.send(f"tariff/{tariff.pk}/change/", **tariff_form()).status_code == 403
    desk.act(tariff, "withdraw")
    assert till.owed() == {"A>B drink": 1}


def test_a_refused_tariff_stays_in_the_form_with_the_reason(desk):
    for row, reason in [
        (price("hands", "1", hand="721"), "Give three faces"),
        (price("mats", "1,5", "drink"), "Give a whole number"),
        (price("mats", "0"), "Line 1: Give an amount"),
    ]:
        assert reason in desk.send("tariff/add/", **tariff_form(row)).text
    assert not Tariff.objects.exists()


def test_every_voucher_has_its_form(till, desk):
    ids = till.pub.ids
    pair = {"debtor": ids["A"], "creditor": ids["B"], "unit": "drink"}
    for kind, fields in {
        "opening": {**pair, "amount": "5"},
        "round": {"debtor": ids["A"], "players": [ids["B"]]},
        "conversion": {**pair, "amount": "2", "price": "1,80"},
        "payment": {"debtor": ids["C"], "unit": "cent", "amount": "10"},
        "expense": {"amount": "2.50", "note": "<b>Cups</b>"},
    }.items():
        form = desk.page(f"voucher/add/?kind={kind}")
        assert f'name="kind" value="{kind}"' in form
        assert all(f'name="{name}"' in form for name in fields)
        desk.add("voucher", kind=kind, date=DAY, **fields)
        desk.page(f"voucher/{Voucher.objects.get(kind=kind).pk}/change/")
    assert till.owed() == {"A>B drink": 2, "A>B cent": 360, "kitty>C cent": 1000}
    report = desk.page(f"balance/cash-report/{till.pub.id}/?first={DAY}")
    assert "7.50\xa0€" in report
    assert "&lt;b&gt;Cups" in report
    desk.act(Voucher.objects.get(kind="conversion"), "reverse")
    assert till.owed() == {"A>B drink": 4, "kitty>C cent": 1000}
    assert "Reversed: Conversion to money (1.80\xa0€)" in desk.page("voucher/")
    refused = desk.send("voucher/add/", kind="payment", unit="cent", amount="1")
    assert "Choose two who differ." in refused.text


def test_fines_and_closing_an_evening(till, desk):
    ids, evening = till.pub.ids, till.evening()
    till.tariff(absence="flat", absence_fee=500, excused_fee=100)
    desk.add("unit", code="crate", name="Crate")
    desk.add("finetype", name="Late", kind="per_unit", amount="0,10", unit="cent", active="on")
    desk.add("finetype", name="Wedding", kind="free", unit="crate", active="on")
    late, wedding = FineType.objects.order_by("name")
    assert 'value="0.10"' in desk.page(f"finetype/{late.pk}/change/")
    scorekeeper = Desk(till.pub, "scorekeeper")
    scorekeeper.add("fine", evening=evening, player=ids["A"], fine_type=late.pk, quantity=7)
    scorekeeper.add("fine", date=LATER, player=ids["B"], fine_type=wedding.pk, amount="2")
    assert "2 × Crate" in desk.page("fine/")
    desk.add("closing", evening=evening, present=[ids["A"], ids["B"]], excused=[ids["C"]])
    assert till.owed() == {
        "A>kitty cent": 70,
        "B>kitty crate": 2,
        "C>kitty cent": 100,
        "D>kitty cent": 500,
    }
    assert "Excused: C<br>Absent: D" in desk.page(f"closing/{Closing.objects.get().pk}/change/")
    desk.act(Closing.objects.get(), "reopen")
    scorekeeper.act(Fine.objects.get(fine_type=wedding), "withdraw")
    assert till.owed() == {"A>kitty cent": 70}


def test_a_member_reads_the_books_and_an_outsider_does_not(till, desk, other_pub):
    desk.add("bankaccount", holder="Käthe", iban="DE89 3704 0044 0532 0130 00")
    voucher = till.opening("A", "kitty", 1250)
    member, outsider = Desk(till.pub, "member"), Desk(other_pub, "owner")
    statement = f"balance/statement/{till.pub.ids['A']}/"
    assert statement in member.page("balance/")
    assert all(text in member.page(statement) for text in ("12.50\xa0€", "DE8937", "<path"))
    assert "must not lie before" in member.page(f"{statement}?first={LATER}&last={DAY}")
    assert "12.50\xa0€" in member.page("ledgerentry/")
    assert member.send("voucher/add/").status_code == 403
    member.act(Voucher.objects.get(pk=voucher["id"]), "reverse")
    assert till.owed() == {"A>kitty cent": 1250}
    for path in (statement, f"balance/cash-report/{till.pub.id}/"):
        assert outsider.get(f"/admin/leagues/{path}").status_code == 404
    for path in ("balance/", "ledgerentry/", "voucher/"):
        assert "12.50" not in outsider.page(path)
    assert till.pub.ids["A"] not in outsider.page("voucher/add/?kind=round")


def test_a_double_click_books_a_payment_or_a_fine_once(pub, till, desk):
    late = till.add("fine-types", name="Late", kind="flat", amount=50)
    forms = {
        "voucher": {"kind": "payment", "debtor": pub.ids["A"], "unit": "cent", "amount": "2"},
        "fine": {"player": pub.ids["B"], "fine_type": late["id"]},
    }
    for model, fields in forms.items():
        for _opening in range(2):
            sending = re.search('name="sending" value="(.+?)"', desk.page(f"{model}/add/"))[1]
            for _click in range(2):
                desk.add(model, sending=sending, **fields)
        assert "saved before" in desk.page(f"{model}/")
    assert till.owed() == {"kitty>A cent": 400, "B>kitty cent": 100}


def test_closing_again_keeps_the_marks_that_the_form_did_not_show(till, desk):
    ids, evening = till.pub.ids, till.evening()
    till.tariff(absence="flat", absence_fee=500, excused_fee=100)
    till.close(excused=["A", "B"], present=["C"])
    desk.add("closing", evening=evening, present=[ids["B"], ids["D"]])
    assert till.owed() == {"A>kitty cent": 100}

    Player.objects.filter(pk=ids["A"]).update(active=False)
    form = f"closing/add/?evening={evening}"
    assert form in desk.page("closing/")
    ticked = re.findall(r'name="(\w+)" value="(\S+)"[^>]* checked', desk.page(form))
    assert ticked == [("excused", ids["A"]), *(("present", ids[name]) for name in "BCD")]
    desk.send(form, evening=evening, marks_of=evening, excused=[ids["A"]], present=[ids["B"]])
    assert till.owed() == {"A>kitty cent": 100, "C>kitty cent": 500, "D>kitty cent": 500}


def test_what_cannot_be_undone_is_asked_first(till, desk):
    paid = till.pay("A", "kitty", 250)
    asked = desk.send("voucher/", action="reverse", _selected_action=paid["id"])
    assert "Payment, A → Kitty: 2.50\xa0€" in asked.text
    assert till.owed() == {"kitty>A cent": 250}


@pytest.mark.parametrize("form", ["fine/add/", "closing/add/"])
def test_a_form_does_not_grow_with_the_evenings(pub, desk, form):
    def size_with(days):
        Evening.objects.bulk_create(Evening(club=pub.club, date=DAY - timedelta(n)) for n in days)
        with CaptureQueriesContext(connection) as queries:
            return desk.page(form).count("<option"), len(queries)

    desk.page(form)
    assert size_with(range(30)) == size_with(range(30, 300))
    oldest = Evening.objects.last()
    assert f'value="{oldest.pk}" selected' in desk.page(f"{form}?evening={oldest.pk}")


def test_who_keeps_two_clubs_is_told_whose_tariff_and_player_it_is(till, desk, other_pub):
    desk.user.memberships.create(club=other_pub.club, role="treasurer")
    Club.objects.filter(pk=other_pub.id).update(hand_names="rhineland")
    Till(other_pub).tariff(price("schock_aus", 77), guest_fee=200)
    assert f'href="?club={other_pub.id}">Zur Krone' in desk.page("tariff/add/")
    copy = desk.page(f"tariff/add/?club={other_pub.id}")
    for text in ("<h2>Zur Krone", 'value="0.77"', 'value="2.00"', "throws Schock Out"):
        assert text in copy
    for form in ("leagues/voucher", "leagues/fine", "leagues/closing", "clubs/period"):
        page = desk.get(f"/admin/{form}/add/").text
        assert all(f"A ({name})" in page for name in ("Zum Anker", "Zur Krone"))


def test_the_books_use_the_clubs_word_for_a_schock_aus(till, desk):
    Club.objects.update(hand_names="rhineland")
    tariff = till.tariff(price("schock_aus", 50))
    till.play("AB", half("A", "B"), half("A"))
    report = f"balance/cash-report/{till.pub.id}/?first={DAY}"
    for path in ("ledgerentry/", f"tariff/{tariff['id']}/change/", "tariff/add/", report):
        page = desk.page(path)
        assert ("Schock Out" in page, "Schock aus" in page) == (True, False), path


def test_a_player_who_is_square_has_a_statement(pub, desk):
    assert f"statement/{pub.ids['D']}/" in desk.page("balance/")


def test_an_own_rate_is_entered_and_withdrawn(pub, desk):
    Till(pub).tariff(monthly_dues=500)
    desk.add("ownrate", player=pub.ids["A"], amount="2,50", starts_on="2026-01-01")
    assert "2.50" in desk.page("ownrate/")
    desk.act(OwnRate.objects.get(amount=250), "withdraw")
    assert OwnRate.objects.get().withdrawn_at


def test_only_a_treasurer_confirms_a_reported_payment(pub, desk):
    Till(pub).add("reported-payments", player="A", amount=700)
    Desk(pub, "member").act(ReportedPayment.objects.get(), "confirm")
    assert not Voucher.objects.exists()
    desk.act(ReportedPayment.objects.get(), "confirm")
    assert Voucher.objects.get().banked == 700


def test_a_receipt_is_opened_and_removed(pub, desk):
    file = SimpleUploadedFile("bill.pdf", PDF)
    desk.add("voucher", kind="expense", amount="9", note="Becher", overdraw="on", file=file)
    address = re.search(r'href="([^"]*/receipts/[^"]*)"', desk.page("receipt/"))[1]
    assert desk.get(address).content == PDF
    desk.act(Receipt.objects.get(), "remove")
    assert not Receipt.objects.exists()

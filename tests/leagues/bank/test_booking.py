from datetime import date, timedelta

import pytest
from django.core.management import call_command
from django.db import transaction

from leagues.bank.models import BankLine
from leagues.bank.services.comparison import compare
from leagues.bank.services.proposals import proposals
from leagues.money.models import Voucher
from leagues.money.services.reported_payments import waiting_in
from tests.leagues.bank.banking import JOERGS, MEMBERS, SAMPLES, Bank, Move, camt, csv, mt940
from tests.leagues.money.till import KITTY, Till
from tests.pub import Pub, refusal

DAY = date(2026, 11, 2)
ANNA, JOERG, CEM, KAETHE = "Anna Berg", "Jörg Weiß", "Cem Aydın", "Käthe Lenz"


def later(days):
    return DAY + timedelta(days)


def in_the_bank():
    return sum(Voucher.objects.values_list("banked", flat=True))


@pytest.mark.parametrize("name", ["camt053_v08.xml", "mt940.sta", "ing.csv", "comdirect.csv"])
def test_a_month_from_the_upload_until_bank_and_books_agree(bank, name):
    bank.upload((SAMPLES / name).read_bytes())
    paid = [("payment", who, True) for who in (ANNA, JOERG, CEM, KAETHE, KAETHE, ANNA, ANNA)]
    expense = ("expense", None, False)
    assert bank.proposed() == [*paid, expense, expense, None, ("payment", CEM, True), expense]
    assert in_the_bank() == 0
    assert bank.book_certain() == 8
    for line in bank.lines(state="open"):
        if line["proposal"]:
            bank.accept(line)
    assert bank.proposed() == [("reversal", None, True)]
    assert bank.book_certain() == 1
    told = bank.comparison()
    assert (told["difference"], told["since"], told["opening"]) == (185025, "2026-11-01", 185025)
    Till(bank.pub).opening(KITTY, KITTY, 185025, method="bank", date="2026-11-01")
    told = bank.comparison()
    assert (told["difference"], told["since"], in_the_bank()) == (0, None, 90635)


def test_equal_transfers_are_counted_and_references_tell_them_apart(bank):
    one = Move(DAY, 1000)
    assert bank.upload(csv([one])) == (1, 0, 0)
    assert bank.upload(mt940([one, one])) == (1, 1, 0)
    first, second = (Move(later(1), 1000, reference=text) for text in ("1", "2"))
    assert [bank.upload(camt([each])) for each in (first, second, first)] == [
        (1, 0, 0),
        (1, 0, 0),
        (0, 1, 0),
    ]


def test_a_known_day_and_amount_in_other_words_is_asked_about(bank):
    bank.upload(camt([Move(DAY, 2500), Move(later(1), 2500)]))
    reworded = [Move(DAY, 2500, purpose="Btr."), Move(later(1), 2500, purpose="Fahrt")]
    assert bank.upload(csv([*reworded, Move(later(1), 2500, JOERG, iban=JOERGS)])) == (1, 0, 2)
    assert bank.book_certain() == 3
    same, other = bank.lines(state="open")
    assert refusal(bank.book(same, ANNA))[:2] == (409, "may_be_known")
    bank.accept(same)
    assert bank.book(other, ANNA, is_new=True).status_code == 201
    assert (bank.upload(csv(reworded)), in_the_bank()) == ((0, 2, 0), 10_000)


@pytest.mark.parametrize(
    ("payer", "purpose", "proposed"),
    [
        ("JOERG WEISS", "Beitrag", (JOERG, True)),
        ("Weiss, Jorg", "", (JOERG, True)),
        ("Holger Brandt", "Beitrag für Ka ethe Le nz", (KAETHE, True)),
        ("Holger Brandt", "beitragkathelenz", (KAETHE, False)),
        ("Holger Brandt", "Spende Käthe Lenzen", (KAETHE, False)),
        (JOERG, "für Cem Aydin", (CEM, False)),
        ("Dr. Anna Berg", "", (ANNA, False)),
        ("Anna Berg und Cem Aydin", "", None),
        ("Holger Brandt", "Anna Berg, Käthe Lenz", None),
        ("Holger Brandt", "Beitrag Jan 2026", None),
        ("Holger Brandt", "Januar", None),
        ("Jan Ott", "Januar", ("Jan", False)),
    ],
)
def test_who_paid(bank, payer, purpose, proposed):
    bank.pub.add_player("Jan")
    Till(bank.pub).opening(ANNA, KITTY, 2500)
    bank.upload(camt([Move(DAY, 2500, payer, purpose)]))
    assert bank.proposed() == [proposed and ("payment", *proposed)]


def test_an_account_and_a_fee_are_remembered(bank):
    def month(day):
        return camt([Move(day, 2500, "H. Brandt"), Move(day, -490, "", f"Entgelt {day}", "")])

    bank.upload(month(DAY))
    paid, fee = bank.lines()
    bank.book(paid, KAETHE)
    bank.accept(fee)
    bank.upload(month(later(30)))
    assert bank.proposed() == [("payment", KAETHE, True), ("expense", None, True)]


def test_a_repeat_books_nothing_and_undoing_reverses(bank):
    bank.upload(camt([Move(DAY, 2500)]))
    (line,) = bank.lines()
    assert [bank.book(line, ANNA).status_code for _try in range(2)] == [201, 200]
    assert refusal(bank.book(line, CEM))[:2] == (409, "already_booked")
    voucher = Voucher.objects.get()
    assert (voucher.debtor.name, voucher.date, voucher.banked) == (ANNA, DAY, 2500)
    assert [bank.undo(line).json()["state"] for _try in range(2)] == ["open", "open"]
    assert (Voucher.objects.count(), in_the_bank()) == (2, 0)
    booked = bank.book(line, CEM).json()
    Till(bank.pub).add("reversals", voucher=booked["voucher"])
    assert [each["state"] for each in bank.lines(state="open")] == ["open"]


def test_what_was_typed_in_is_linked_once_and_stays_when_undone(bank):
    Till(bank.pub).pay(ANNA, KITTY, 2500, method="bank", date=str(later(3)))
    bank.upload(camt([Move(DAY, 2500, JOERG, iban=JOERGS), Move(DAY, 2500), Move(later(3), 2500)]))
    assert bank.proposed() == [
        ("payment", JOERG, True),
        ("payment", ANNA, True),
        ("link", ANNA, False),
    ]
    assert bank.book_certain() == 2
    bank.accept(bank.lines()[2])
    assert (in_the_bank(), bank.comparison()["difference"]) == (7500, 0)
    bank.undo(bank.lines()[2])
    assert (in_the_bank(), bank.proposed()) == (7500, [("link", ANNA, False)])


def test_a_return_is_undone_before_its_line(bank):
    bank.upload(camt([Move(DAY, 2500), Move(later(2), -2500, is_return=True)]))
    assert [bank.book_certain() for _tap in range(2)] == [2, 0]
    paid, returned = bank.lines(state="booked")
    assert (in_the_bank(), refusal(bank.undo(paid))[1]) == (0, "returned")
    bank.undo(returned)
    told = bank.comparison()
    assert (in_the_bank(), told["difference"], told["since"]) == (2500, -2500, str(later(2)))
    assert (bank.book_certain(), in_the_bank(), bank.comparison()["difference"]) == (1, 0, 0)


@pytest.mark.parametrize(("cents", "back"), [(5000, -5300), (-5000, 4700)])
def test_the_fee_of_a_return_becomes_an_expense(bank, cents, back):
    till = Till(bank.pub)
    till.opening(KITTY, ANNA, 5000)
    owed = till.owed()
    bank.upload(camt([Move(DAY, cents), Move(later(2), back, is_return=True)]))
    assert (bank.book_certain(), bank.proposed()) == (1, [("reversal", None, False)])
    bank.accept(bank.lines()[1])
    fee = Voucher.objects.get(pk=bank.lines()[1]["fee"])
    assert (fee.kind, fee.category, fee.banked, till.owed()) == ("expense", "fees", -300, owed)
    assert bank.comparison()["difference"] == 0
    bank.undo(bank.lines()[1])
    assert in_the_bank() == cents


def test_the_return_of_a_debit_from_a_batch_is_owed_again(bank):
    bank.upload(camt([Move(DAY, 25000, "", "Sammler", ""), Move(DAY, -2800, is_return=True)]))
    assert bank.proposed() == [None, ("payment", ANNA, False)]


def test_what_paypal_pays_out_is_not_counted_again(bank):
    till = Till(bank.pub)
    till.add("paypal-links", handle="Anker")
    for name in (ANNA, CEM):
        till.pay(name, KITTY, 2500, method="bank", date=str(DAY))
    bank.upload(camt([Move(later(9), 5000, "PayPal Europe S.a.r.l.", f"ABBUCHUNG {JOERG}")]))
    assert bank.proposed() == [("ignore", None, False)]
    bank.accept(bank.lines()[0])
    assert (in_the_bank(), bank.comparison()["difference"]) == (5000, 0)


def test_a_download_from_the_morning_does_not_replace_the_evenings_balance(bank):
    morning, evening = Move(DAY, 2500), Move(DAY, 1000)
    for moves in ([morning], [morning, evening], [morning]):
        bank.upload(camt(moves))
    assert bank.comparison()["bank"] == 3500


def test_a_difference_is_dated_to_the_transfer_that_never_came(bank):
    bank.upload(mt940([Move(DAY, 2500)]).replace(":62F:C261102", ":62F:C261130"))
    bank.book_certain()
    Till(bank.pub).pay(CEM, KITTY, 1000, method="bank", date=str(later(10)))
    told = bank.comparison()
    assert (told["date"], told["difference"], told["since"]) == ("2026-11-30", -1000, "2026-11-12")


def test_anonymising_erases_a_note_that_was_taken_from_the_purpose(bank):
    bank.upload(camt([Move(DAY, -900, "Blumen Ott", "STRAUSS KAETHE LENZ"), Move(DAY, -1, "Wirt")]))
    for line in bank.lines():
        bank.accept(line)
    bank.pub.owner.post(f"players/{bank.pub.ids[KAETHE]}/anonymise/")
    assert sorted(Voucher.objects.values_list("note", flat=True)) == ["", "Beitrag"]


def test_anonymising_a_first_name_spares_the_lines_of_another_member(bank):
    guest = bank.pub.add_player("Anna")
    bank.upload(camt([Move(DAY, 2500), Move(DAY, 500, "Anna Ott", iban=JOERGS)]))
    assert bank.pub.owner.post(f"players/{guest.pk}/anonymise/").status_code == 200
    assert [line["name"] for line in bank.lines()] == [ANNA, ""]


def test_members_read_no_account_in_an_expense(bank):
    bank.upload(camt([Move(DAY, -4000, "Wirt", f"Saal IBAN: {JOERGS} BIC: TESTDEFFXXX")]))
    bank.accept(bank.lines()[0])
    assert Voucher.objects.get().note == "Saal"


def test_anonymising_erases_names_and_accounts_and_they_do_not_come_back(bank):
    moves = [
        Move(DAY, 2500, "H. Brandt"),
        Move(DAY, 1, "H. Brandt"),
        Move(DAY, 2, "KAETHE LENZ", iban=""),
    ]
    file = camt([*moves, Move(DAY, 3, JOERG, iban=JOERGS)])
    bank.upload(file)
    bank.book(bank.lines()[0], KAETHE)
    assert bank.pub.owner.post(f"players/{bank.pub.ids[KAETHE]}/anonymise/").status_code == 200
    assert bank.upload(file) == (0, 4, 0)
    kept = list(BankLine.objects.values_list("name", "iban", "purpose"))
    assert kept == [("", "", "")] * 3 + [(JOERG, JOERGS, "Beitrag")]


@pytest.mark.parametrize("is_typed", [False, True])
def test_a_line_confirms_what_a_member_has_reported_as_paid(bank, is_typed):
    till, paid = Till(bank.pub), {"method": "bank", "date": str(DAY)}
    if is_typed:
        till.pay(ANNA, KITTY, 2500, **paid)
    till.add("reported-payments", player=ANNA, amount=2500, **paid)
    bank.upload(camt([Move(DAY, 2500)]))
    assert waiting_in(bank.pub.club.pk).count() == 1
    bank.accept(bank.lines()[0])
    assert (in_the_bank(), waiting_in(bank.pub.club.pk).count()) == (2500, 0)


def test_an_expense_has_a_category_which_the_next_one_gets_too(bank):
    bank.upload(camt([Move(DAY, -490, "Bank"), Move(later(30), -490, "Bank")]))
    bank.book(bank.lines()[0], action="expense", category="fees")
    bank.book_certain()
    assert [each.category for each in Voucher.objects.all()] == ["fees", "fees"]


def test_the_return_of_a_split_bill_is_undone(bank):
    till, bill = Till(bank.pub), Move(DAY, -1001, "Wirt")
    till.add("splits", amount=1001, players=[ANNA, CEM], method="bank", date=str(DAY))
    owed = till.owed()
    bank.upload(camt([bill, bill._replace(day=later(2), cents=1001, is_return=True)]))
    for number in range(2):
        bank.accept(bank.lines()[number])
    assert till.owed() == {}
    assert bank.undo(bank.lines()[1]).status_code == 200
    assert (till.owed(), in_the_bank()) == (owed, -1001)


def test_lines_come_back_from_an_archive_as_they_were(db, tmp_path):
    def stored():
        return list(BankLine.objects.values()), proposals(club), compare(club)

    with transaction.atomic():
        bank = Bank(Pub("Zum Anker", MEMBERS))
        club = bank.pub.club.pk
        bank.upload(camt([Move(DAY, 2500), Move(later(2), -2500, is_return=True)]))
        assert bank.upload(csv([Move(DAY, 2500, purpose="Btr.")])) == (0, 0, 1)
        bank.book_certain()
        before = stored()
        call_command("export_club", "Zum Anker", tmp_path / "archive")
        transaction.set_rollback(True)
    call_command("restore_club", tmp_path / "archive")
    assert stored() == before


def test_a_line_of_a_merged_player_is_undone_in_a_closed_season(bank):
    till = Till(bank.pub)
    bank.upload(camt([Move(DAY, 2500, "H. Brandt"), Move(later(1), 2500, "H. Brandt")]))
    bank.book(bank.lines()[0], CEM)
    till.merge(CEM, KAETHE)
    till.close_season("2026-11-01", "2026-11-30")
    closed = till.report("2026-11-01", "2026-11-30")
    assert (bank.book_certain(), till.owed()) == (1, {f"kitty>{KAETHE} cent": 5000})
    bank.undo(bank.lines()[0])
    assert (till.owed(), bank.comparison()["difference"]) == ({f"kitty>{KAETHE} cent": 2500}, 2500)
    assert till.report("2026-11-01", "2026-11-30") == closed


def test_a_line_too_large_for_a_voucher_does_not_stop_the_others(bank):
    bank.upload(camt([Move(DAY, 10_000_001), Move(DAY, 2500)]))
    assert (bank.book_certain(), bank.proposed()) == (1, [None])

from django.core.files.uploadedfile import SimpleUploadedFile

PDF = b"%PDF-1.7\n\x00\xff\xfe a bill"


def add_to(pub, ids):
    def make(key, route, **body):
        ids[key] = pub.owner.create(route, club=pub.id, **body)["id"]

    c, d, day = pub.ids["C"], pub.ids["D"], {"date": "2026-01-10"}
    make("levy", "levies/", amount=500, players=[c, d], **day)
    make("split", "splits/", amount=101, players=[c, d], creditor=c, **day)
    make("forgiving", "forgivings/", debtor=d, creditor=None, unit="cent", amount=5, **day)
    make("buy_in", "buy-ins/", debtor=d, amount=200, **day)
    make("leavers_share", "leavers-shares/", creditor=c, amount=100, **day)
    make("box_count", "box-counts/", amount=400, **day)
    make("paypal_link", "paypal-links/", handle="Anker")
    make("reported", "reported-payments/", player=d, amount=7, **day)
    make("reminder", "reminders/", player=d)
    make("dues_tariff", "tariffs/", starts_on="2030-01-01", monthly_dues=500)
    make("own_rate", "own-rates/", player=d, amount=0, starts_on="2030-01-01")
    body = {"club": pub.id, "voucher": ids["split"], "file": SimpleUploadedFile("a.pdf", PDF)}
    ids["receipt"] = pub.owner.post("receipts/", body, format="multipart").json()["id"]


def add_to_archive(pub):
    add_to(pub, {})

from playwright.sync_api import expect

from clubs.models import Membership, Player
from tests.web.browsing import check_page
from tests.web.long_names import NAMES, club_of_twelve
from tests.web.reading import send, text_of, url


def stored(pub, name):
    return Player.objects.get(pk=pub.ids[name])


def test_one_link_and_one_tap_each_get_the_members_in(phone):
    pub = club_of_twelve()
    owner = phone(pub.user("owner", "Uwe"), locale="de-DE")
    owner.goto(url(pub, "members"))
    owner.get_by_role("button", name="Link für den Gruppenchat").tap()
    link = owner.locator("#link").input_value()
    owner.wait_for_load_state()
    check_page(owner, "group-link")
    member = phone(locale="de-DE")
    for name in NAMES[1:]:
        member.context.clear_cookies()
        member.goto(link)
        if name == NAMES[1]:
            check_page(member, "who-are-you")
        member.get_by_role("button", name=name).tap()
        expect(member.get_by_role("heading", level=1)).to_contain_text(name)
    check_page(member, "waiting")
    owner.goto(url(pub, "members"))
    check_page(owner, "members")
    owner.goto(url(pub, "home"))
    check_page(owner, "phones-on-the-front-page")
    for name in NAMES[1:]:
        owner.get_by_role("button", name="Ja", exact=True).first.tap()
        expect(owner.get_by_role("status").first).to_have_text(f"{name} ist drin.")
    assert [each.name for each in Membership.objects.all()] == NAMES
    member.reload()
    expect(member).to_have_url(url(pub, "home"))

    owner.goto(url(pub, "members"))
    owner.get_by_role("link", name=NAMES[1]).tap()
    expect(owner.get_by_role("heading", level=1)).to_have_text(NAMES[1])
    check_page(owner, "member")
    owner.goto(url(pub, "hand_over"))
    check_page(owner, "hand-over")
    owner.goto(url(pub, "add_members"))
    owner.locator("textarea").fill("Dabei:\n1. Uwe\n2. Petra\n3. Rolf und Inge")
    owner.locator("#look").tap()
    owner.locator(".question button[value=several]").tap()
    expect(owner.locator("[name=store]")).to_be_visible()
    check_page(owner, "add-members")
    owner.locator("[name=store]").tap()
    expect(owner.get_by_role("link", name="Inge ohne")).to_be_visible()
    assert Player.objects.count() == 15


def test_a_list_is_shown_first_and_added_whole_or_not_at_all(pub, signed_in):
    client, path = signed_in("scorekeeper"), url(pub, "add_members")
    shown = send(client, path, names="a\nErna\nFritz")
    assert ("not added again: A" in shown, "Add 2 people" in shown) == (True, True)
    assert "What does this column hold?" in send(client, path, names="Erna; Berg", store="yes")
    assert "60 characters" in send(client, path, 400, names="Erna\n" + "F" * 61, store="yes")
    many = "\n".join(f"N{number}" for number in range(101))
    assert "at most 100" in send(client, path, 400, names=many, store="yes")
    assert Player.objects.count() == 4
    assert "2 people added" in send(client, path, names="a\nErna\nFritz", store="yes")
    assert "1 person added" in send(client, path, names="Gerd", guest="on")
    assert Player.objects.get(name="Gerd").guest


def test_a_person_is_renamed_admitted_paused_and_brought_back(pub, signed_in):
    pub.add_player("Gast", guest=True)
    client, page = signed_in("scorekeeper"), url(pub, "member", pub.ids["Gast"])
    assert "already means A" in send(client, page, 400, name="a")
    send(client, page, name="Gerd", nicknames="Gerdi")
    assert stored(pub, "Gast").nicknames == ["Gerdi"]
    assert "Gerd is a member from today" in send(client, f"{page}change/", do="admit")
    assert "On a break, or gone (1)" in send(client, f"{page}change/", do="pause")
    assert stored(pub, "Gast").periods.get().ends_on == pub.club.today()
    send(client, f"{page}change/", do="resume")
    assert stored(pub, "Gast").periods.get().ends_on is None
    assert "needs the role" in send(client, f"{page}change/", do="leave")


def test_leaving_shuts_the_phone_out_but_never_the_last_owner(pub, signed_in):
    owner, leaver = signed_in("owner", "A"), signed_in("member", "B")
    assert "B has left" in send(owner, url(pub, "change_member", pub.ids["B"]), do="leave")
    assert leaver.get(url(pub, "home")).status_code != 200
    refused = send(owner, url(pub, "change_member", pub.ids["A"]), do="leave")
    assert "Make somebody else an owner first" in refused
    assert (stored(pub, "A").active, stored(pub, "B").active) == (True, False)


def test_two_spellings_are_merged_and_a_name_is_forgotten(pub, other_pub, signed_in):
    owner, path = signed_in("owner"), url(pub, "change_member", pub.ids["D"])
    assert owner.post(path, {"do": "merge", "into": other_pub.ids["C"]}).status_code == 404
    send(owner, path, do="merge", into=pub.ids["C"])
    assert stored(pub, "C").nicknames == ["D"]
    forget = url(pub, "anonymise_member", pub.ids["C"])
    assert "cannot be undone" in text_of(owner.get(forget))
    assert "Anonymous 1" in send(owner, forget)


def test_the_page_costs_the_same_with_many_phones(pub, signed_in, django_assert_max_num_queries):
    owner = signed_in("owner", "A")
    for name in "ABCD" * 5:
        pub.user("member", name)
    with django_assert_max_num_queries(12):
        assert "no phone" not in text_of(owner.get(url(pub, "members")))

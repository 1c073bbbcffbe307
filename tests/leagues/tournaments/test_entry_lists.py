import pytest

from clubs.people.services import players_of
from clubs.sheets.name_lists import EntryMapping, read_list
from tests.pub import refusal

STAGES = [{"kind": "lives", "table_size": 4, "lives": 1}]


def entries(text, **said):
    pasted = read_list(text, EntryMapping(**said))
    assert pasted.questions == []
    return [(each.name, each.team) for each in pasted.entries]


@pytest.mark.parametrize(
    "text",
    [
        "1\tAnna Berg\tRot\n2\tBert\t\n3\t\t",
        "Nr.\tName\tMannschaft\r\n1.\tAnna Berg\tRot\r\n2.\tBert",
        '\ufeffName;Team\n"Anna Berg";"Rot"\n"Bert";""',
        "\uf0b7\tAnna Berg; Rot\n\uf0b7\tBert",
        "1.Anna Berg;Rot\n2)Bert\n3. ",
        "– Anna\xa0Berg; Rot\n•\u2060 Bert",
        "Mitglieder\nAnna Berg; Rot\nBert",
        "Teilnehmer:\n3 Anna Berg; Rot\n✅ Bert",
        "Mannschaft\tName\tE-Mail\nRot\tAnna Berg\ta@example.org\n\tBert\tb@example.org",
        "Pokal 2026\n\nName,Vorname,Team\nBerg,Anna,Rot\n,Bert,",
        "Vorname\tNachname\tTeam\nAnna\tBerg\tRot\nBert",
    ],
)
def test_a_list_is_read_as_it_is_pasted(text):
    assert entries(text) == [("Anna Berg", "Rot"), ("Bert", "")]


@pytest.mark.parametrize(
    ("text", "path", "key"),
    [
        ("Anna\tBerg\nBert\tRoth", "columns", "B"),
        ("Anna;a@example.org", "columns", "B"),
        ("Name\tOrt\nAnna\tKöln\nBert\tKöln", "columns", "B"),
        ("Dirk\nAnna, Bert, Cem", "rows", "2"),
        ("Dirk\nAnna und Bert", "rows", "2"),
        ("Dirk\n❌ Anna", "rows", "2"),
        ("Anna\tBerg\nBert\tBerg\nCem\tRoth", "columns", "B"),
        ("Anna\nBert\nAbgesagt:\nCem", "rows", "4"),
        ("Schockturnier Samstag\n1. Anna\n2. Bert", "rows", "1"),
        ("Name;Bemerkung\nAnna;\nBert;abgesagt", "rows", "3"),
        ("Schockturnier 2026\nDirk", "rows", "1"),
        ("Anna;bezahlt", "columns", "B"),
        ("Anna;Bezahlt\nBert", "columns", "B"),
        ("Anna;kommt später\nBert;Rot\nCem;Rot", "columns", "B"),
        ("Anna;Zugesagt\nBert;Zugesagt", "columns", "B"),
        ("Anna;Ja\nBert;Nein", "columns", "B"),
        ("Anna;5 €", "columns", "B"),
        ("Schocken im Anker\nAnna\nBert", "rows", "1"),
        ("Anmeldungen\nAnna Berg\nBert Roth", "rows", "1"),
        ("Anmeldungen\n\nAnna\nBert", "rows", "1"),
        ("Anmeldungen\nAnna;Rot\nBert;Rot", "rows", "1"),
    ],
)
def test_what_is_not_known_is_asked(text, path, key):
    (question,) = read_list(text, EntryMapping()).questions
    assert (question.path, question.keys) == ((path,), [key])


def test_a_paragraph_may_begin_with_a_title_of_those_who_stay_away():
    text = "Anna\nBert\n\nWarteliste\nCem"
    assert read_list(text, EntryMapping()).questions[0].keys == ["4", "5"]
    assert entries(text, rows={"4": "ignore", "5": "ignore"}) == [("Anna", ""), ("Bert", "")]
    assert len(entries(text, rows={"4": "one"})) == 4


def tournament_of(pub, **more):
    made = pub.owner.create(
        "tournaments/", club=pub.id, name="Pokal", date="2026-03-07", stages=STAGES, **more
    )
    return f"tournaments/{made['id']}/", made["id"]


def entered(pub, tournament):
    return [each["name"] for each in pub.owner.read("entrants/", tournament=tournament)["results"]]


def test_a_list_is_previewed_mended_entered_and_taken_back(pub):
    path, tournament = tournament_of(pub, counts_for_club=True)
    pub.owner.create(f"{path}entrants/", text="B\nOlaf")
    text = "Teilnehmer:\n3 Carla\n✅ Drik\nA, Bert, Cem\nUwe"
    preview = pub.owner.post(f"{path}entrants/preview/", {"text": text}).json()
    assert [each["subjects"][0]["label"] for each in preview["questions"]] == ["A, Bert, Cem"]
    unanswered = pub.owner.post(f"{path}entrants/", {"text": text, "mapping": preview["mapping"]})
    assert refusal(unanswered) == (400, "unanswered", "line.4")

    mapping = {"rows": {"4": "several", "5": "ignore"}, "names": {"3": "Dirk"}}
    one = pub.owner.create(f"{path}entrants/", text=text, mapping=mapping)["results"][0]
    assert entered(pub, tournament) == ["A", "B", "Bert", "Carla", "Cem", "Dirk", "Olaf"]
    assert pub.owner.post(f"{path}entrants/take-back/", {"entrant": one["id"]}).status_code == 204
    assert entered(pub, tournament) == ["B", "Olaf"]
    assert [player.name for player in players_of(pub.id)] == [*"ABCD", "Olaf"]


def test_a_list_stays_once_it_is_drawn(pub):
    path, tournament = tournament_of(pub)
    one = pub.owner.create(f"{path}entrants/", text="Anna\nBert\nCem")["results"][0]
    pub.owner.create(f"{path}draw/")
    answer = pub.owner.post(f"{path}entrants/take-back/", {"entrant": one["id"]})
    assert refusal(answer)[:2] == (409, "already_drawn")
    assert len(entered(pub, tournament)) == 3


def test_a_thousand_entrants_take_few_queries(pub, django_assert_max_num_queries):
    path, _tournament = tournament_of(pub)
    with django_assert_max_num_queries(80):
        answer = pub.owner.create(f"{path}entrants/", text="\n".join(f"P{n}" for n in range(1000)))
    assert len(answer["results"]) == 1000


def test_a_list_past_the_quota_is_refused_whole(pub, settings):
    path, tournament = tournament_of(pub)
    settings.HOSTING, settings.QUOTA = True, 30
    answer = pub.owner.post(f"{path}entrants/", {"text": "\n".join(f"P{n}" for n in range(20))})
    assert (refusal(answer)[1], entered(pub, tournament)) == ("quota_reached", [])

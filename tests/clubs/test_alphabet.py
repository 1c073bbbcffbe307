from clubs.alphabet import alphabetical
from tests.pub import Pub

NAMES = ["anna", "Émile", "Jan Zeh", "Jana", "Łukasz", "Mia", "Özlem", "Piet", "Şükran", "Zoe"]


def test_python_and_the_database_have_one_alphabet(db):
    pub = Pub("Zum Anker", sorted(NAMES))
    listed = pub.owner.read("players/", club=pub.id)["results"]
    assert [each["name"] for each in listed] == sorted(sorted(NAMES), key=alphabetical) == NAMES

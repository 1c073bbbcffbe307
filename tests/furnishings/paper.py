from tests.leagues.paper.typing_in import switch_on


def add_to(pub, ids):
    switch_on(pub)

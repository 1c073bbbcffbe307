"""A club of twelve, some with names that strain a phone's width."""

from tests.pub import Pub

NAMES = [
    *("Uwe", "Hans-Jürgen Oberdörffer", "Hans-Joachim", "Anne-Kathrin", "Jörg", "Mechthild"),
    *("Karl-Heinz", "Gabi", "Wolfgang", "Ömer", "Maximiliane von Hohenstein", "Bernd"),
]


def club_of_twelve():
    return Pub("Schockfreunde Zum Anker", NAMES)

from tests.access.roles import MEMBER

API = [("GET clubs/{club}/overview/", MEMBER)]

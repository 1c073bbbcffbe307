from tests.access.roles import ANYONE, CLUB, MEMBER, NOBODY, OWNER, SUPERUSER, USER

API = [
    ("POST auth/login/", ANYONE, {"username": "operator", "password": "a password"}),
    ("POST auth/join/", ANYONE, {"code": "{code}"}),
    ("POST auth/invitation/", ANYONE, {"code": "{code}"}),
    ("POST auth/logout/", USER),
    ("GET auth/me/", USER),
    ("POST auth/account/", USER, {"password": "Schock aus!", "current_password": "a password"}),
    ("POST auth/recover/", ANYONE, {"address": "anna@example.org"}),
    ("POST auth/codes/", USER),
    ("POST auth/codes/", MEMBER, {"tv_of": "{club}"}),
    ("POST auth/redeem/", ANYONE, {"code": "{sign_in_code}"}),
    ("GET auth/devices/", USER),
    ("DELETE auth/devices/{user}/", USER),
    ("POST invitations/", OWNER, {**CLUB, "role": "member", "player": "{B}"}),
    ("DELETE invitations/{invitation}/", OWNER),
    ("PATCH memberships/{membership}/", OWNER, {"role": "owner", "player": "{B}"}),
    ("DELETE memberships/{membership}/", OWNER),
    ("POST memberships/{membership}/hand-over/", OWNER, {"keeps": "member"}),
    ("POST join-requests/{join_request}/confirm/", OWNER),
    ("DELETE join-requests/{join_request}/", OWNER),
]

RESOURCES = {
    "invitations/{invitation}/": OWNER,
    "join-requests/{join_request}/": OWNER,
    "memberships/{membership}/": OWNER,
}

PAGES = [
    ("GET /account/", ANYONE),
    ("GET /account/details/", USER),
    ("GET /account/password/", USER),
    ("GET /account/close/", USER),
    ("GET /account/devices/", USER),
    ("POST /account/devices/{user}/end/", USER),
    ("POST /account/code/", USER),
    ("POST /account/code/", MEMBER, {"tv_of": "{club}"}),
    ("POST /code/", ANYONE, {"code": "{sign_in_code}"}),
    ("GET /code/{sign_in_code}/", ANYONE),
    ("GET /confirm/{sign_in_code}/", NOBODY),
    ("GET /recover/", ANYONE),
    ("GET /recover/nobody/no-token/", ANYONE),
    ("GET /sign-in/", ANYONE),
    ("POST /sign-out/", ANYONE),
    ("GET /join/{code}/", ANYONE),
    ("GET /waiting/", USER),
    ("POST /clubs/{club}/waiting/{join_request}/", OWNER),
    ("GET /clubs/{club}/hand-over/", OWNER),
    ("POST /clubs/{club}/invite/", OWNER, {"role": "member"}),
    ("POST /clubs/{club}/invite/{invitation}/revoke/", OWNER),
    ("POST /clubs/{club}/devices/{membership}/", OWNER, {"role": "member"}),
    ("POST /clubs/{club}/devices/{membership}/revoke/", OWNER),
]

ADMIN = [
    ("GET /admin/login/", ANYONE),
    ("POST /admin/logout/", ANYONE),
    ("GET /admin/password_change/", USER),
    ("GET /admin/password_change/done/", USER),
    ("GET /admin/clubs/user/{user}/password/", SUPERUSER),
]

ADMIN_MODELS = {
    "clubs.user": (SUPERUSER, SUPERUSER, SUPERUSER),
    "clubs.invitation": (OWNER, OWNER, NOBODY),
    "clubs.membership": (OWNER, SUPERUSER, OWNER),
}

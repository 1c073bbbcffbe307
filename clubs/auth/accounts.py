"""What lets a user back in when the phone is gone: a name, a password and an address."""

from django.conf import settings
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from clubs.auth import codes, mail, memberships
from clubs.auth.devices import end_all_devices
from clubs.auth.limits import address_of
from clubs.auth.sign_in import check_password, named
from clubs.base.refusals import Conflict, Invalid, NotSignedIn, save_checked
from clubs.models import Code, User
from clubs.models.access import DEVICE_PREFIX


def save_account(
    request: HttpRequest,
    user: User,
    *,
    username: str | None = None,
    password: str | None = None,
    address: str | None = None,
    current_password: str = "",
) -> None:
    """Store each argument that is not None. A new address counts once its link is opened.

    Call it outside a transaction: a wrong password must stay counted after the refusal.
    """
    # An address alone is for notices. It recovers nothing until there is a password.
    is_only_address = address is not None and username is None and password is None
    if user.has_usable_password():
        require_password(request, user, current_password)
    elif not (password or is_only_address):
        raise Invalid("required", _("Choose a password."), "password")
    if (user.is_device and not is_only_address) or username not in (None, user.username):
        user.username = _free_name(username or "")
    if password:
        _set_password(user, password)
    if address == "":
        user.email = ""
    try:
        with transaction.atomic():
            save_checked(user)
            if address is not None:
                user.codes.filter(purpose=Code.Purpose.CONFIRM_ADDRESS).delete()
            if address and address.casefold() != user.email.casefold():
                _ask_to_confirm(request, user, address)
    except IntegrityError as error:
        raise _name_taken() from error


def require_password(request: HttpRequest, user: User, password: str) -> None:
    try:
        check_password(request, user.username, password)
    except NotSignedIn as refusal:
        detail = _("This is not your password.")
        raise Invalid("wrong_password", detail, "current_password") from refusal


def _free_name(typed: str) -> str:
    name = User.normalize_username(typed)
    # If an address could be a name, "taken" would tell who has an account.
    if not name or "@" in name or name.lower().startswith(DEVICE_PREFIX):
        raise Invalid("invalid", _("Choose a user name, such as anna.k, without an @."), "username")
    if User.objects.filter(named(name)).exists():
        raise _name_taken()
    return name


def _name_taken() -> Conflict:
    return Conflict("name_taken", _("This user name is taken. Choose another."), "username")


def _set_password(user: User, password: str) -> None:
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Invalid("weak_password", " ".join(error.messages), "password") from error
    user.set_password(password)


def account_name(user: User) -> str:
    return user.get_short_name() if user.is_device else user.username


def _ask_to_confirm(request: HttpRequest, user: User, address: str) -> None:
    attempt = mail.allow_mail(address, address_of(request))
    code = codes.long_code(user, Code.Purpose.CONFIRM_ADDRESS, address)
    mail.send(
        attempt,
        address,
        _("Confirm your address for Schocken"),
        _("To confirm this address for the account “%(name)s”, open this link within an hour:")
        % {"name": account_name(user)},
        f"{settings.PUBLIC_URL}/confirm/{code}/",
        _("If you did not ask for this, do nothing."),
    )


@transaction.atomic
def confirm_address(code: Code) -> None:
    """Only the mailbox's holder gets here, and may know that the address has an account."""
    others = User.objects.filter(email__iexact=code.address).exclude(id=code.user_id)
    # An account without a password cannot be recovered, so its address moves to the new phone.
    others.filter(password__startswith=UNUSABLE_PASSWORD_PREFIX).update(email="")
    if others.filter(is_active=True):
        detail = _("This address has another account. Sign in to that one, or recover it.")
        raise Conflict("address_taken", detail)
    codes.use_up(code)
    User.objects.filter(id=code.user_id).update(email=code.address)


def send_recovery(request: HttpRequest, address: str) -> None:
    """Ends in the same way whether or not the address has an account."""
    attempt = mail.allow_mail(address, address_of(request))
    users = list(PasswordResetForm().get_users(address))
    if not users:
        mail.send_nothing(attempt)
    for user in users:
        assert isinstance(user, User)
        mail.send(
            attempt,
            user.email,
            _("A new password for Schocken"),
            _("To choose a new password for the account “%(name)s”, open this link within an hour:")
            % {"name": user.username},
            settings.PUBLIC_URL + recovery_path(user),
            _("If you did not ask for this, do nothing."),
        )


def recovery_path(user: User) -> str:
    """The page at which a user sets a new password, or a device without one is signed in."""
    if user.is_device:
        return f"/code/{codes.long_code(user, Code.Purpose.SIGN_IN)}/"
    who = urlsafe_base64_encode(str(user.id).encode())
    return f"/recover/{who}/{default_token_generator.make_token(user)}/"


@transaction.atomic
def close_account(user: User) -> None:
    """Leaves every club, and forgets name, address and password. The clubs keep their players."""
    if user.is_superuser:
        raise Conflict("operator", _("The operator's account cannot be closed here."))
    for membership in user.memberships.all():
        memberships.leave(membership)
    memberships.forget_user(user)
    end_all_devices(user)

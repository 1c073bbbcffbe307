"""The privacy page's list of what is stored. A test holds it against the models."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _


@dataclass(frozen=True)
class PersonalData:
    title: object
    text: object
    # Models by their labels, and whole features by their packages.
    covers: str


STORED = [
    PersonalData(
        _("Your account"),
        _(
            "A user name or the name that you gave on joining, and when you came and last signed "
            "in. If you add them, an e-mail address and a hash of your password. Closing the "
            "account erases names, address and password."
        ),
        "clubs.User",
    ),
    PersonalData(
        _("Your access to a club"),
        _(
            "Your role and player, the links that you made or joined by, and how your browser "
            "described itself when you joined. The club's owners see these."
        ),
        "clubs.Membership clubs.Invitation clubs.JoinRequest leagues.PublicLink",
    ),
    PersonalData(
        _("Your devices"),
        _(
            "For each browser or token, its kind and its first and last use. It ends 400 days "
            "after the last. A code that you ask for is valid for at most an hour."
        ),
        "clubs.Browser clubs.Code sessions.Session knox.AuthToken",
    ),
    PersonalData(
        _("Players"),
        _(
            "Names, nicknames and times of membership, also of people without an account. All in "
            "the club see them, and anybody with the link for its group chat sees the members' "
            "names. An owner can anonymise a player."
        ),
        "clubs.Club clubs.Player clubs.Period clubs.Merge clubs.AnonymisedAuthor",
    ),
    PersonalData(
        _("Games and seasons"),
        _(
            "Evenings with date and place, who played, every entry with its time and author, "
            "notes, imported files' names, and the tables that follow. All in the club see them. "
            "If an owner publishes the leaderboard, so does anybody with its link."
        ),
        "games leagues.seasons leagues.transfer leagues.settlement leagues.feed leagues.luck "
        "clubs.Change hosting.Usage hosting.LastCopy hosting.Arrival",
    ),
    PersonalData(
        _("Tournaments"),
        _(
            "Entrants' names and teams, their seats, games and ranks. All in the club see them, "
            "and so does anybody with a tournament's public link. An owner can anonymise an "
            "entrant."
        ),
        "leagues.tournaments",
    ),
    PersonalData(
        _("Money"),
        _(
            "Debts, fines, attendance, payments and notes, who booked them, receipts, own rates of "
            "dues, and the club's bank account and PayPal name. All in the club see them; only "
            "treasurer and owner see when somebody was reminded. Like the games, they stay as long "
            "as the club."
        ),
        "leagues.money",
    ),
    PersonalData(
        _("Bank statements"),
        _(
            "If the treasurer uploads them: each line's date, amount, name, account and purpose. "
            "Only treasurers and owners see them. Anonymising a player erases theirs."
        ),
        "leagues.bank",
    ),
    PersonalData(
        _("Calendar"),
        _(
            "If the club uses it: planned evenings with their hosts, who said yes or no and when, "
            "and guests' names. All in the club see them. Of your calendar link, a hash and its "
            "language."
        ),
        "leagues.planning",
    ),
    PersonalData(
        _("Playing online"),
        _(
            "If the club uses it: who sits at an online table and when they were last connected, "
            "guests' names, and the link to the video call. Anybody with the table's link sees "
            "these. A guest's browser keeps a cookie for their seat. A table is cleared away "
            "after twelve hours without play; games that count stay."
        ),
        "leagues.online",
    ),
    PersonalData(
        _("Notices"),
        _(
            "If you ask for them: which you chose, your language, your devices' push addresses, "
            "and for up to 90 days which notices you were sent. Push messages pass, encrypted, "
            "through the push service of your browser's maker."
        ),
        "leagues.notices",
    ),
    PersonalData(
        _("Changes in the admin"),
        _("Who changed what, and when."),
        "admin.LogEntry",
    ),
    PersonalData(
        _("Limits against guessing and flooding"),
        _(
            "For a wrong password or code, a mail and a new club: the time, and a keyed hash of "
            "the network address, name or e-mail address. It counts for at most a day."
        ),
        "clubs.Attempt",
    ),
]

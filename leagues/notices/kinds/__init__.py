"""The kinds of notice. Each finds its causes in what is stored, and words its message."""

from leagues.notices.kinds import (
    coming_evening,
    evening_result,
    overdue_debt,
    record_broken,
    trial,
    your_turn,
)
from leagues.notices.kinds.base import Teller
from leagues.notices.models import NoticeKind

TELLERS: dict[str, Teller] = {
    NoticeKind.COMING_EVENING: coming_evening,
    NoticeKind.EVENING_RESULT: evening_result,
    NoticeKind.OVERDUE_DEBT: overdue_debt,
    NoticeKind.RECORD_BROKEN: record_broken,
    NoticeKind.YOUR_TURN: your_turn,
    NoticeKind.TRIAL: trial,
}

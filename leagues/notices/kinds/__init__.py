"""The kinds of notice. Each finds its causes in what is stored, and words its message."""

from leagues.notices.kinds import coming_evening, evening_result, overdue_debt, record_broken, trial
from leagues.notices.kinds.base import Teller
from leagues.notices.models import Kind

TELLERS: dict[str, Teller] = {
    Kind.COMING_EVENING: coming_evening,
    Kind.EVENING_RESULT: evening_result,
    Kind.OVERDUE_DEBT: overdue_debt,
    Kind.RECORD_BROKEN: record_broken,
    Kind.TRIAL: trial,
}

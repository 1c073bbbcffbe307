"""On which days a rule falls."""

from datetime import date, datetime, time

from dateutil.rrule import MONTHLY, WEEKLY, rrule, weekdays

from leagues.planning.models import CalendarRule, Rhythm, Weekday

WEEKS_APART = {
    Rhythm.WEEKLY: 1,
    Rhythm.EVERY_2_WEEKS: 2,
    Rhythm.EVERY_3_WEEKS: 3,
    Rhythm.EVERY_4_WEEKS: 4,
}
PLACE_IN_MONTH = {
    Rhythm.FIRST_OF_MONTH: 1,
    Rhythm.SECOND_OF_MONTH: 2,
    Rhythm.THIRD_OF_MONTH: 3,
    Rhythm.FOURTH_OF_MONTH: 4,
    Rhythm.LAST_OF_MONTH: -1,
}


def days_of(rule: CalendarRule, first: date, last: date) -> list[date]:
    """Give the days on which the rule falls between two dates, both included."""
    rhythm, weekday = Rhythm(rule.rhythm), weekdays[Weekday.values.index(rule.weekday)]
    start = _midnight(rule.starts_on)
    if rhythm in PLACE_IN_MONTH:
        days = rrule(MONTHLY, start, byweekday=weekday(PLACE_IN_MONTH[rhythm]))
    else:
        # The week begins with the start, so that the first such day counts however near it is.
        days = rrule(WEEKLY, start, WEEKS_APART[rhythm], start.weekday(), byweekday=weekday)
    last = min(last, rule.ends_on or last)
    return [day.date() for day in days.between(_midnight(first), _midnight(last), inc=True)]


def period_of(rule: CalendarRule, day: date) -> tuple[int, int]:
    """The day's month or week. The rule falls on at most one day of it."""
    return (day.year, day.month) if rule.rhythm in PLACE_IN_MONTH else day.isocalendar()[:2]


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time())

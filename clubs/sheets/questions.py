"""What is not known about a sheet. No question has an answer chosen beforehand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from more_itertools import map_reduce, unique_everseen

from clubs.sheets.remarks import Remark, shorten

SAMPLES = 4


class LabelledChoice(str):
    """A choice that is shown by a label, as the members of Django's `TextChoices` are."""

    label: str

    def __new__(cls, value: str, label: str) -> "LabelledChoice":
        choice = super().__new__(cls, value)
        choice.label = label
        return choice


@dataclass(frozen=True, slots=True)
class Subject:
    """One of the columns, rows or dates that a question covers."""

    key: str
    label: str
    samples: Sequence[str] = ()


@dataclass(frozen=True)
class Question:
    """Stops the work until the mapping has an answer at `path`, or there for each subject's key."""

    remark: Remark
    path: tuple[str, ...]
    # Empty where the answer is typed, such as a name or a year.
    choices: Sequence[str] = ()
    samples: Sequence[str] = ()
    subjects: Sequence[Subject] = ()

    @property
    def keys(self) -> list[str]:
        return [subject.key for subject in self.subjects]


def samples_of(cells: Iterable[str]) -> list[str]:
    return [shorten(cell) for cell in islice(filter(None, cells), SAMPLES)]


def merged(questions: Iterable[Question]) -> list[Question]:
    """Make one question of those that ask the same about different subjects."""
    alike = map_reduce(questions, lambda each: (each.path, each.remark.message, *each.choices))
    return [replace(same[0], subjects=_subjects_of(same)) for same in alike.values()]


def _subjects_of(questions: list[Question]) -> list[Subject]:
    subjects = (subject for question in questions for subject in question.subjects)
    return list(unique_everseen(subjects, lambda subject: subject.key))

"""A date or a debt that both the club and the file have, and that they do not agree on."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Generic, TypeVar
from uuid import UUID

from clubs.sheets.questions import Question, Subject
from clubs.sheets.remarks import Remark
from leagues.transfer.reading.mapping import Overlap

P = TypeVar("P")


@dataclass
class Comparison(Generic[P]):
    """The games of one date, or the opening balances of one debt."""

    new: list[P] = field(default_factory=list)
    # The file's that the club has, each with the id of the club's.
    same: list[tuple[P, UUID]] = field(default_factory=list)
    # The ids of the club's that the file does not have.
    lacking: list[UUID] = field(default_factory=list)


@dataclass
class Resolution(Generic[P]):
    """What is stored of the file's games or balances, by the owner's answers."""

    # The key of the mapping that holds the answers.
    topic: str
    answers: Mapping[str, Overlap]
    # The ids of the club's that came by an import.
    imported: Set[UUID]
    new: list[P] = field(default_factory=list)
    shared: set[UUID] = field(default_factory=set)
    replaced: set[UUID] = field(default_factory=set)
    already_there: int = 0
    questions: list[Question] = field(default_factory=list)

    def add_new(self, compared: Comparison[P]) -> None:
        self.new += compared.new
        self.already_there += len(compared.same)
        self.shared.update(id for _planned, id in compared.same if id in self.imported)

    def decide(
        self, compared: Comparison[P], subject: Subject, remark: Remark, choices: Sequence[str] = ()
    ) -> None:
        answer = self.answers.get(subject.key)
        if answer == Overlap.KEEP:
            self.already_there += len(compared.same) + len(compared.new)
        elif answer == Overlap.ADD_ALL:
            self.new += [*(planned for planned, _id in compared.same), *compared.new]
        elif answer:
            self.add_new(compared)
            if answer == Overlap.REPLACE:
                self.replaced.update(id for id in compared.lacking if id in self.imported)
        else:
            choices = choices or self._choices(compared)
            self.questions.append(Question(remark, (self.topic,), choices, (), [subject]))

    def _choices(self, compared: Comparison[P]) -> list[Overlap]:
        """What was entered by hand is never replaced."""
        ours = [*compared.lacking, *(id for _planned, id in compared.same)]
        may_replace = any(id in self.imported for id in ours)
        return [each for each in Overlap if may_replace or each != Overlap.REPLACE]

import json
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from tqdm import tqdm

from clubs.sheets import limits
from clubs.sheets.dates import DAY_FIRST, MONTH_FIRST
from leagues.transfer.importing.plans import ImportPlan, Options
from leagues.transfer.importing.services import HasProblems, preview, run_import
from leagues.transfer.management.operator import OperatorCommand, find_club
from leagues.transfer.models import Import
from leagues.transfer.reading.mapping import read_mapping


def spelling(text: str) -> tuple[str, str]:
    written, equals, meant = text.partition("=")
    if not equals:
        raise ArgumentTypeError("write it like Joerg=Jörg")
    return written, meant


class Command(OperatorCommand):
    help = "Imports games or opening balances from CSV, TSV, XLSX or ODS: everything or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("club", help="its name or id")
        add("file", type=Path)
        add("--dry-run", action="store_true", help="report, and store nothing")
        add("--create-debts", action="store_true", help="book the games by the tariff")
        add("--date-order", choices=[DAY_FIRST, MONTH_FIRST], default="", help="for 03/04/2026")
        add("--encoding", default="", help="such as cp1251, if it is not recognised")
        add("--sheet", default="", help="read only this sheet of a workbook")
        add("--name", type=spelling, action="append", default=[], metavar="SPELLING=PLAYER")
        add("--mapping", help="what rows and columns mean: JSON, or a file that holds it")

    def handle(self, *args: Any, club: str, file: Path, dry_run: bool, **given: Any) -> None:
        record = Import(club=find_club(club), file_name=file.name)
        names = ("create_debts", "date_order", "encoding", "sheet")
        said = given["mapping"] or "{}"
        mapping = read_mapping(said if said.lstrip().startswith("{") else Path(said).read_bytes())
        options = Options(
            **{name: given[name] for name in names}, names=dict(given["name"]), mapping=mapping
        )
        with file.open("rb") as source:
            data = source.read(limits.MAX_BYTES + 1)
        if dry_run:
            plan = preview(None, record.club, data, options)
        else:
            plan = self._run(record, data, options, quiet=not given["verbosity"])
        self._report(plan)
        if plan.obstacles:
            counts = f"Questions: {len(plan.questions)}. Problems: {len(plan.problems)}."
            raise CommandError(f"{counts} Nothing was stored.")
        if record._state.adding:
            self.say("Nothing was stored.")
        else:
            self.say(f"Imported. To undo it: schocken take_back_import {record.id}")

    def _run(self, record: Import, data: bytes, options: Options, quiet: bool) -> ImportPlan:
        with tqdm(desc="Importing", unit=" games", disable=quiet, leave=False) as bar:

            def progress(stored: int, total: int) -> None:
                bar.total = total
                bar.update(stored - bar.n)
                if stored == total:
                    bar.set_description("Settling")

            try:
                return run_import(None, record, data, options, progress)
            except HasProblems as refusal:
                return refusal.plan

    def _report(self, plan: ImportPlan) -> None:
        self.say(f"New games: {len(plan.games)}")
        self.say(f"New opening balances: {len(plan.balances)}")
        self.say(f"Already there: {plan.already_there}")
        self.say(f"Replaced: {plan.replaced}")
        self.say(f"New players: {', '.join(p.name for p in plan.new_players) or 'none'}")
        for player in plan.players:
            self.say(
                f"  {player.name}: {player.games} games, {player.lost} lost. In the club: games "
                f"{player.games_before} -> {player.games_after}, "
                f"lost {player.lost_before} -> {player.lost_after}"
            )
        for owed in plan.owed:
            debtor, creditor = owed.debtor or "The kitty", owed.creditor or "the kitty"
            change = f"In the club: {owed.before} -> {owed.after}"
            self.say(f"  {debtor} owes {creditor} {owed.amount} ({owed.unit}). {change}")
        for note in plan.notes:
            self.say(f"Note. {note.detail}")
        for problem in plan.problems:
            self.say(f"Problem. {problem.detail}")
        for question in plan.questions:
            self.say(f"Question. {question.remark.detail}")
            for sample in question.samples:
                self.say(f"  {sample}")
            for subject in question.subjects:
                self.say(f"  {subject.key}: {subject.label}  {', '.join(subject.samples)}")
            path = [*question.path, "KEY"] if question.subjects else list(question.path)
            self.say(f"  Answer at {path} with: {' | '.join(question.choices) or '…'}")
        if plan.questions:
            self.say("This much is known. Add the answers, and pass it with --mapping:")
            self.say(json.dumps(plan.reading.mapping.as_json(), ensure_ascii=False))

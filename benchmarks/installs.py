"""Throwaway installs on 127.0.0.1, started as an operator would start them."""

import asyncio
import json
import subprocess
import sys
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

from benchmarks.figures import megabytes
from benchmarks.phone import Phone
from benchmarks.sizes import EVENINGS
from tests.operations import processes
from tests.servers import Postgres, Redis

DATABASES = ("PostgreSQL", "SQLite")
LONGEST_JOB = 3600
LOG_SHOWN = 4000
HERE = Path(__file__).parent.parent
NEW_OPERATOR = "print(AuthToken.objects.create(User.objects.create_superuser('operator'))[1])"


class Install:
    """SQLite alone, or PostgreSQL with Redis, beat and two workers. One web process."""

    club: dict[str, Any]

    def __init__(self, stack: ExitStack, database: str) -> None:
        self.database = database
        variables = {
            "DJANGO_SETTINGS_MODULE": "benchmarks.floor.settings",
            "PYTHONPATH": str(HERE),
        }
        if database == "PostgreSQL":
            variables["DATABASE_URL"] = stack.enter_context(Postgres(durable=True)).url()
            variables["REDIS_URL"] = stack.enter_context(Redis()).url()
        self.machine = stack.enter_context(processes.Install(**variables))
        stack.callback(self._show_errors)

    @cached_property
    def site(self) -> processes.Site:
        """Starts the service."""
        machine, jobs = self.machine, []
        if self.database == "PostgreSQL":
            worker = (*processes.Worker.COMMAND, "--concurrency=2")
            jobs = [processes.Worker(machine, worker), processes.Beat(machine)]
        return machine.start(processes.Site(machine), *jobs)[0]

    @property
    def web_process(self) -> int:
        return max(self.site.children(), key=megabytes)

    @cached_property
    def operator(self) -> str:
        return f"Authorization: Bearer {self.run(NEW_OPERATOR)}"

    def _show_errors(self) -> None:
        for process in self.machine.processes:
            if "Traceback" in (log := process.log()):
                print(log[-LOG_SHOWN:], file=sys.stderr)

    def stop(self) -> None:
        for process in self.machine.processes:
            process.kill()

    def run(self, script: str) -> str:
        return self.machine.schocken("shell", "-v0", "-c", script).stdout.strip()

    def phone(self, sign_in: str) -> Phone:
        return Phone(self.site.port, sign_in)

    async def job(self, *arguments: object) -> Any:
        """Runs `benchmarks.job` without Redis, so that it does all of its work itself."""
        command = [sys.executable, "-m", "benchmarks.job", *map(str, arguments)]
        process = await asyncio.create_subprocess_exec(
            *command,
            env=self.machine.environment | {"REDIS_URL": ""},
            cwd=HERE,
            stdout=subprocess.PIPE,
        )
        try:
            output, _ = await asyncio.wait_for(process.communicate(), LONGEST_JOB)
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        if process.returncode:
            raise RuntimeError(f"{' '.join(command)} failed.")
        return json.loads(output)


class Lab:
    """The installs on one kind of database. They end with the run."""

    def __init__(self, stack: ExitStack, database: str, *, lists_all: bool) -> None:
        self.stack, self.database, self.lists_all = stack, database, lists_all
        self._usual: Install | None = None

    def empty(self) -> Install:
        return Install(self.stack, self.database)

    async def with_history(self, evenings: int) -> Install:
        install = self.empty()
        install.club = await install.job("build", evenings)
        return install

    async def usual(self) -> Install:
        """Return the install of the usual club, which the rows share."""
        self._usual = self._usual or await self.with_history(EVENINGS)
        return self._usual

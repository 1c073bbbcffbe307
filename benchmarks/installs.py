"""Throwaway installs on 127.0.0.1, started as an operator would start them."""

import asyncio
import json
import subprocess
import sys
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.phone import Phone
from benchmarks.sizes import EVENINGS, PHONES
from tests.operations import processes
from tests.servers import Postgres, Redis

DATABASES = ("PostgreSQL", "SQLite")
LONGEST_JOB = 3600
HERE = Path(__file__).parent.parent
# What "before" means.
RELEASE = "fe7c198"
NEW_OPERATOR = "print(AuthToken.objects.create(User.objects.create_superuser('operator'))[1])"


class Install:
    """SQLite alone, or PostgreSQL with Redis, beat and two workers. One web process."""

    club: dict[str, Any]

    def __init__(self, stack: ExitStack, database: str, source: Path) -> None:
        self.database, self.source = database, source
        variables = {
            "DJANGO_SETTINGS_MODULE": "benchmarks.floor.settings",
            "PYTHONPATH": str(source),
        }
        if database == "PostgreSQL":
            variables["DATABASE_URL"] = stack.enter_context(Postgres(durable=True)).url()
            variables["REDIS_URL"] = stack.enter_context(Redis()).url()
        self.machine = stack.enter_context(processes.Install(**variables))

    @cached_property
    def site(self) -> processes.Site:
        """Starts the service."""
        machine, jobs = self.machine, []
        if self.database == "PostgreSQL":
            worker = (*processes.Worker.COMMAND, "--concurrency=2")
            jobs = [processes.Worker(machine, worker), processes.Beat(machine)]
        return machine.start(processes.Site(machine), *jobs)[0]

    @cached_property
    def operator(self) -> str:
        """A superuser's sign-in, made in a way that the release knows too."""
        return f"Authorization: Bearer {self.run(NEW_OPERATOR)}"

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
            cwd=self.source,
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
    """Builds each install once, when a row first asks for it."""

    def __init__(self, stack: ExitStack, history_database: str, *, full: bool) -> None:
        self.stack, self.history_database, self.full = stack, history_database, full
        self.built: dict[tuple[str, int, int], Install] = {}

    async def both_databases(self) -> list[Install]:
        """The usual club, with a member for every phone."""
        return await asyncio.gather(*(self.install(each, EVENINGS, PHONES) for each in DATABASES))

    async def histories(self, evenings: int = EVENINGS) -> list[Install]:
        """A club of so many evenings and one of ten times as many, each alone in its database."""
        sizes = evenings, 10 * evenings
        return await asyncio.gather(*(self.install(self.history_database, n, 1) for n in sizes))

    async def before_and_now(self, database: str, evenings: int) -> list[Install]:
        """The same club in the release and in this checkout. No other row has played in them."""
        sources = self._release, HERE
        return await asyncio.gather(*(self._build(database, evenings, 1, s) for s in sources))

    @cached_property
    def _release(self) -> Path:
        folder = Path(self.stack.enter_context(TemporaryDirectory()))
        files = subprocess.check_output(["git", "archive", RELEASE], cwd=HERE)
        subprocess.run(["tar", "-x"], input=files, cwd=folder, check=True)
        return folder

    async def install(self, database: str, evenings: int, members: int = 1) -> Install:
        key = database, evenings, members
        if key not in self.built:
            self.built[key] = await self._build(*key, HERE)
        return self.built[key]

    async def _build(self, database: str, evenings: int, members: int, source: Path) -> Install:
        install = Install(self.stack, database, source)
        install.club = await install.job("build", evenings, members)
        return install

"""Throwaway installs on 127.0.0.1, started as an operator would start them."""

import asyncio
import json
import subprocess
import sys
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

from benchmarks.phone import Phone
from benchmarks.sizes import EVENINGS, PHONES
from tests.operations import processes
from tests.servers import Postgres, Redis

DATABASES = ("PostgreSQL", "SQLite")
LONGEST_JOB = 3600


class Install:
    """SQLite alone, or PostgreSQL with Redis and a worker. One web process, and one club."""

    club: dict[str, Any]

    def __init__(self, stack: ExitStack, database: str) -> None:
        self.database = database
        variables = {
            "DJANGO_SETTINGS_MODULE": "benchmarks.floor.settings",
            "PYTHONPATH": str(Path(__file__).parent.parent),
        }
        if database == "PostgreSQL":
            variables["DATABASE_URL"] = stack.enter_context(Postgres(durable=True)).url()
            variables["REDIS_URL"] = stack.enter_context(Redis()).url()
        self.machine = stack.enter_context(processes.Install(**variables))

    @cached_property
    def site(self) -> processes.Site:
        """Starts the service."""
        workers = [processes.Worker(self.machine)] if self.database == "PostgreSQL" else []
        return self.machine.start(processes.Site(self.machine), *workers)[0]

    def phone(self, sign_in: str) -> Phone:
        return Phone(self.site.port, sign_in)

    async def job(self, *arguments: object) -> Any:
        """Runs `benchmarks.job` without Redis, so that it does all of its work itself."""
        command = [sys.executable, "-m", "benchmarks.job", *map(str, arguments)]
        process = await asyncio.create_subprocess_exec(
            *command, env=self.machine.environment | {"REDIS_URL": ""}, stdout=subprocess.PIPE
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
        return await asyncio.gather(*(self._install(each, EVENINGS, PHONES) for each in DATABASES))

    async def histories(self, evenings: int = EVENINGS) -> list[Install]:
        """A club of so many evenings and one of ten times as many, each alone in its database."""
        sizes = evenings, 10 * evenings
        return await asyncio.gather(*(self._install(self.history_database, n, 1) for n in sizes))

    async def _install(self, database: str, evenings: int, members: int) -> Install:
        key = database, evenings, members
        if key not in self.built:
            install = self.built[key] = Install(self.stack, database)
            install.club = await install.job("build", evenings, members)
        return self.built[key]

"""Throwaway servers from the installed binaries, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import pytest
import redis


def need(program, *folders):
    """The program's path. Without it the test is skipped, except in CI, where it fails."""
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])
    if found := shutil.which(program, path=path):
        return found
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return None


def postgres_program(name):
    return need(name, *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, what="the condition", seconds=90):
    """The first true value of `condition`. The deadline only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


class Server:
    """Use it in a `with`. In between it can be stopped and started again, with its data."""

    stop_signal = signal.SIGTERM

    def __init__(self, port=None):
        self.port = port or free_port()
        self.process = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="schocken-server-"))
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def prepare(self):
        self.account = {}

    def start(self):
        log = self.folder / "log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                self.command(), stdout=output, stderr=output, cwd=self.folder, **self.account
            )
        wait_for(lambda: self.process.poll() is not None or self.answers(), type(self).__name__)
        assert self.process.poll() is None, log.read_text()

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.send_signal(signal.SIGCONT)
            self.process.send_signal(self.stop_signal)
            self.process.wait()


class Postgres(Server):
    stop_signal = signal.SIGINT

    def __init__(self, port=None, *, durable=False):
        super().__init__(port)
        self.fsync = "on" if durable else "off"

    def prepare(self):
        # PostgreSQL does not run as root.
        self.account = {"user": "nobody"} if os.geteuid() == 0 else {}
        if self.account:
            shutil.chown(self.folder, "nobody")
        options = ["-U", "schocken", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [postgres_program("initdb"), "-D", "data", *options],
            check=True,
            capture_output=True,
            cwd=self.folder,
            **self.account,
        )

    def command(self):
        where = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [postgres_program("postgres"), *where, "-c", f"fsync={self.fsync}"]

    def url(self, database="postgres"):
        return f"postgres://schocken@127.0.0.1:{self.port}/{database}"

    def new_database(self, name):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}"')
        return self.url(name)

    def answers(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Server):
    def command(self):
        return [need("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def answers(self):
        try:
            with redis.Redis.from_url(self.url()) as client:
                return client.ping()
        except redis.RedisError:
            return False

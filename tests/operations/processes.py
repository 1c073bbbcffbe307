"""The site, its worker and its beat as real processes, on loopback and throwaway storage.

with Install(DATABASE_URL=...) as install:
    site, worker = install.start(Site(install), Worker(install))
"""

import http.client
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from tests import clock
from tests.servers import free_port, wait_for

BIN = Path(sys.executable).parent
# Tests never touch what the user's variables name. Compiled modules halve the time to start.
OURS = ("SCHOCKEN_", "DATABASE_URL", "REDIS_URL", "DJANGO_", "CELERY_", "PG", "PYTHONDONTWRITE")


class Install:
    """A data folder and an environment. Leaving the `with` ends what was started in it."""

    def __init__(self, **variables):
        self.folder = Path(tempfile.mkdtemp(prefix="schocken-install-"))
        self.data = self.folder / "data"
        self.processes = []
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(OURS)},
            "PATH": os.pathsep.join([str(BIN), os.environ["PATH"]]),
            "SCHOCKEN_DATA_DIR": str(self.data),
            **variables,
        }

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in self.processes:
            process.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self, *processes):
        """Starts them side by side, and returns them once all are ready."""
        for process in processes:
            process.launch()
        for process in processes:
            process.wait_until_ready()
        return processes

    def run(self, *command, check=True, **variables):
        done = subprocess.run(
            list(map(str, command)),
            env=clock.for_children(self.environment | variables),
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert not (check and done.returncode), done.stdout + done.stderr
        return done

    def schocken(self, *arguments, **options):
        return self.run("schocken", *arguments, **options)


class Process:
    """A command with all that it forks. `variables` are added to the install's."""

    def __init__(self, install, command, **variables):
        self.install, self.command, self.variables = install, list(map(str, command)), variables
        self.log_file = install.folder / f"{len(install.processes)}.log"
        self.process = None
        install.processes.append(self)

    def launch(self):
        with self.log_file.open("wb") as log:
            self.process = subprocess.Popen(
                self.command,
                env=clock.for_children(self.install.environment | self.variables),
                cwd=self.install.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def wait_until_ready(self):
        wait_for(lambda: not self.running() or self.ready(), " ".join(self.command))
        assert self.running(), self.log()

    def start(self):
        return self.install.start(self)[0]

    def ready(self):
        return True

    def running(self):
        return self.process.poll() is None

    def log(self):
        return self.log_file.read_text()

    def children(self):
        """The ids of the processes that do the work. Linux only."""
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        pids = [int(pid) for task in tasks for pid in task.read_text().split()]
        # Python starts a helper of its own beside processes that it spawns.
        return [pid for pid in pids if "resource_tracker" not in _command_of(pid)]

    def stop(self, how=signal.SIGTERM):
        """Signals the parent alone, and returns its exit code."""
        self.process.send_signal(how)
        return self.process.wait(60)

    def kill(self):
        """As a power cut would."""
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None


def _command_of(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/cmdline").read_text()
    return ""


def serve_after(code):
    """The command for a site whose first process runs this code before it serves."""
    return [sys.executable, "-c", f"{code}\nfrom schocken_site.cli import main; main()", "serve"]


class Site(Process):
    def __init__(self, install, *arguments, command=("schocken", "serve"), **variables):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        where = ["--host", "127.0.0.1", "--port", self.port]
        # The tests' phones are on this machine.
        variables = {"SCHOCKEN_PHONES_AT": f"127.0.0.1:{self.port}", **variables}
        super().__init__(install, [*command, *where, *arguments], **variables)

    def ready(self):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=1)
        try:
            connection.request("GET", "/health/")
            return connection.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False
        finally:
            connection.close()


CELERY = ("celery", "--app", "schocken_site")


class Worker(Process):
    COMMAND = (*CELERY, "worker", "--concurrency=1", "--without-mingle", "--without-gossip")

    def __init__(self, install, command=COMMAND, **variables):
        super().__init__(install, command, **variables)

    def ready(self):
        return " ready." in self.log()


class Beat(Process):
    def __init__(self, install, command=(*CELERY, "beat"), **variables):
        super().__init__(install, command, **variables)

    def ready(self):
        return (self.install.data / "beat-alive").exists()

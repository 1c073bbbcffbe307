"""What a newcomer does first, against real servers."""

import re
import shutil
import sys
import urllib.request
from pathlib import Path

import pytest

from tests.generated import generated_client  # noqa: F401
from tests.operations.processes import Install, Site
from tests.servers import wait_for

pytestmark = pytest.mark.processes
ROOT = Path(__file__).parent.parent


def sign_in_of(site):
    return re.search(r"Username: (\S+)\s+Password: (\S+)", site.log()).groups()


def count(install):
    script = "print(Club.objects.count(), Game.objects.count(), LedgerEntry.objects.count())"
    return install.schocken("shell", "--verbosity=0", "--command", script).stdout


@pytest.mark.usefixtures("generated_client")
def test_the_demo_the_example_client_and_the_guide():
    with Install() as install:
        site = Site(install, "--demo").start()
        username, password = sign_in_of(site)

        guide = (ROOT / "docs/api/guide.md").read_text()
        examples = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
        assert len(examples) > 5
        given = {"URL": site.url, "USERNAME": username, "PASSWORD": password}
        exec("\n".join(examples), given)
        # The guide's last game is settled now, and not by the next start.
        balances = f"/api/v1/clubs/{given['club']}/balances/"
        wait_for(lambda: given["phone"].get_httpx_client().get(balances).json()["up_to_date"])

        client = ROOT / "examples/play_a_game.py"
        printed = install.run(sys.executable, client, username, password, "--url", site.url).stdout
        assert sorted(printed.splitlines()) == sorted(readme_output().splitlines())

        site.stop()
        stored = count(install)
        again = Site(install, "--demo").start()
        assert (sign_in_of(again), count(install)) == ((username, password), stored)


def readme_output():
    return re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1]


def test_installed_from_a_wheel_it_starts_empty_with_static_files_and_german(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "tests", "*.mo", "*.pyc"))
    with Install(PYTHONPATH=str(tmp_path / "site")) as install:
        pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
        install.run(*pip, "--no-index", "--target", tmp_path / "site", source)
        where = install.run(sys.executable, "-c", "import clubs; print(clubs.__file__)").stdout
        assert where.startswith(str(tmp_path / "site"))

        site = Site(install, command=[tmp_path / "site/bin/schocken", "serve"]).start()
        assert "createsuperuser" in site.log()
        setup = re.search(r"http://\S+/setup/\S+/", site.log())[0]
        request = urllib.request.Request(setup, headers={"Accept-Language": "de"})
        page = urllib.request.urlopen(request).read().decode()
        assert "Club" in page
        assert "first" not in re.sub(r"<[^>]*>", "", page)
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert files
        for path in [*files, "/static/admin/css/base.css", "/api/v1/docs/"]:
            assert urllib.request.urlopen(site.url + path).status == 200

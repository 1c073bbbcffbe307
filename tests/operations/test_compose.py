"""docker-compose.yml without an engine: its commands run here, on throwaway servers."""

import json
import re
import secrets
import shutil
import subprocess
from pathlib import Path

import pytest

from clubs.base.addresses import PHONES_AT
from tests.operations.phones import Club, Phone, create_owner
from tests.operations.processes import Beat, Install, Site, Worker
from tests.servers import need, wait_for

pytestmark = pytest.mark.processes

ROOT = Path(__file__).parents[2]
SECRETS = {"POSTGRES_PASSWORD": "p@ss/word#1", "SCHOCKEN_SECRET_KEY": secrets.token_urlsafe(48)}
PUBLIC = "schocken.example.org"


def compose_config(install, variables):
    plugin = shutil.which("docker") and subprocess.run(
        ["docker", "compose", "version"], capture_output=True
    )
    command = (
        ["docker", "compose"] if plugin and not plugin.returncode else [need("docker-compose")]
    )
    dot_env = install.folder / ".env"
    dot_env.write_text("".join(f"{name}='{value}'\n" for name, value in variables.items()))
    files = ["--file", ROOT / "docker-compose.yml", "--env-file", dot_env]
    return install.run(*command, *files, "config", "--format", "json", check=False)


def services_of(install, variables):
    config = compose_config(install, variables)
    assert (config.returncode, config.stderr) == (0, "")
    return json.loads(config.stdout)["services"]


@pytest.mark.parametrize("missing", SECRETS)
def test_no_secret_has_a_default(missing):
    with Install() as install:
        install.environment.pop(missing, None)
        config = compose_config(install, {k: v for k, v in SECRETS.items() if k != missing})
    assert config.returncode
    assert missing in config.stderr


def test_only_the_web_is_published_and_all_wait_for_one_migration():
    with Install() as install:
        services = services_of(install, SECRETS)
    assert [name for name in services if "ports" in services[name]] == ["web"]
    assert [name for name in services if "healthcheck" not in services[name]] == ["migrate"]
    for name in ("migrate", "web", "worker"):
        assert [each["target"] for each in services[name]["volumes"]] == ["/data/backups"]
    assert services["web"]["build"]["pull"]
    for name in ("web", "worker", "beat"):
        after = services[name]["depends_on"]["migrate"]["condition"]
        assert after == "service_completed_successfully"
    assert "--no-migrate" in services["web"]["command"]
    assert services["web"]["command"][-2:] == ["--published-at", "127.0.0.1:8000"]
    assert re.findall(r"^USER (\w+)", (ROOT / "Dockerfile").read_text(), re.M) == ["10001"]


def test_the_https_profile_puts_the_servers_own_caddyfile_in_front():
    https = {"COMPOSE_PROFILES": "https", "SCHOCKEN_URL": f"https://{PUBLIC}"}
    with Install() as install:
        whole = json.loads(compose_config(install, SECRETS | https).stdout)
        caddy = whole["services"]["caddy"]
        assert any(whole["networks"][name].get("enable_ipv6") for name in caddy["networks"])
        mounted = {volume["target"]: volume["source"] for volume in caddy["volumes"]}
        assert mounted == {"/etc/caddy/Caddyfile": str(ROOT / "deploy/Caddyfile"), "/data": "caddy"}
        adapt = need("caddy"), "adapt", "--config", mounted["/etc/caddy/Caddyfile"]
        config = install.run(*adapt, **caddy["environment"]).stdout
    assert {port["published"] for port in caddy["ports"]} == {"80", "443"}
    assert f'"host":["{PUBLIC}"]' in config
    assert '"dial":"web:8000"' in config


def test_every_setting_is_documented_and_reaches_the_containers():
    read = set(re.findall(r'"(SCHOCKEN_\w+)"', (ROOT / "schocken_site/settings.py").read_text()))
    manual = (ROOT / "docs/operating/settings.md").read_text()
    documented = re.findall(r"^\| `(SCHOCKEN_\w+)`", manual, re.M)
    assert read | {PHONES_AT} == set(documented)
    passed = re.findall(r"\$\{(SCHOCKEN_\w+)", (ROOT / "docker-compose.yml").read_text())
    # The containers' folders are fixed.
    assert read - set(passed) == {"SCHOCKEN_DATA_DIR", "SCHOCKEN_BACKUP_DIR"}


def test_the_services_own_commands_serve_behind_a_tls_proxy(postgres, redis):
    postgres.new_database("schocken")
    with Install() as install:
        services = services_of(install, {**SECRETS, "SCHOCKEN_URL": f"https://{PUBLIC}"})
        web = Site(install)
        ports = {"5432": postgres.port, "6379": redis.port, "8000": web.port}

        def local(text):
            """Only addresses differ from those in the containers."""
            text = re.sub(r"\b(postgres|redis)(?=:\d)|0\.0\.0\.0", "127.0.0.1", text)
            return re.sub(r"\b(5432|6379|8000)\b", lambda port: str(ports[port[0]]), text)

        def command(name):
            return [*map(local, services[name]["command"])]

        def is_healthy(name):
            kind, *test = (
                local(w).replace("$$", "$") for w in services[name]["healthcheck"]["test"]
            )
            shell = ["sh", "-c"] if kind == "CMD-SHELL" else []
            return install.run(*shell, *test, check=False).returncode == 0

        shared = services["web"]["environment"]
        assert all(
            services[name]["environment"] == shared for name in ("migrate", "worker", "beat")
        )
        install.environment |= {name: local(value) for name, value in shared.items()}

        install.run(*command("migrate"))
        install.schocken("check", "--deploy", "--fail-level", "WARNING")
        create_owner(install)
        assert not any(map(is_healthy, ["web", "beat"]))
        web.command = command("web")
        running = install.start(
            web, Worker(install, command("worker")), Beat(install, command("beat"))
        )
        assert [name for name in services if name != "migrate" and not is_healthy(name)] == []
        assert len(web.children()) == 2

        proxied = {"Host": PUBLIC, "X-Forwarded-Proto": "https", "X-Forwarded-For": "203.0.113.9"}
        club = Club(Phone(web, proxied).sign_in())
        club.lose("C")
        assert club.drinks_owed() == {"C>A": 1, "C>B": 1}
        wait_for(lambda: list(install.data.glob("backups/nightly-*.zip")), "the worker's backup")
        link = club.phone.create("invitations/", {"club": club.id, "role": "member"})
        assert link["url"].startswith(f"https://{PUBLIC}/")
        page = club.phone.get("/admin/login/")
        assert "Secure" in page.headers["Set-Cookie"]
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
        assert Phone(web).get("/admin/").headers["Location"] == f"https://{PUBLIC}/admin/"
        assert club.phone.get("/admin/", {"Host": "other.example.org"}).status == 400

        token = club.phone.headers["Authorization"].split()[1]
        for process in running:
            assert process.stop() == 0
            assert not [s for s in (*SECRETS.values(), token, link["code"]) if s in process.log()]

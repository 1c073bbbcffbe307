"""Caddy with our Caddyfile, and Pebble as its certificate authority. All of it on loopback."""

import json
import socket
import ssl
from http.client import HTTPSConnection
from pathlib import Path

from tests.operations.processes import Process
from tests.servers import free_port, need

DEPLOY = Path(__file__).parents[2] / "deploy"
NAME = "schocken.test"
# Only where Caddy listens, keeps its files and asks for certificates differs from a server.
OPTIONS = """{{
    admin off
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}
    auto_https disable_redirects
    ocsp_stapling off
    skip_install_trust
    storage file_system {folder}/caddy
    cert_issuer acme {{
        dir {directory}
        test_dir {directory}
        trusted_roots {folder}/pebble.pem
        disable_http_challenge
    }}
}}
import {deploy}/Caddyfile
"""


class Listener(Process):
    def __init__(self, install, port, command, **variables):
        super().__init__(install, command, **variables)
        self.port = port

    def ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Front:
    def __init__(self, install):
        self.install, self.folder = install, install.folder
        self.http, self.https, self.acme, self.management = (free_port() for _ in range(4))
        self.url = f"https://{NAME}:{self.https}"

    def caddy_for(self, site):
        self.install.run(
            *(need("openssl"), "req", "-x509", "-nodes", "-subj", "/CN=pebble"),
            *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"),
            *(
                "-addext",
                "subjectAltName=IP:127.0.0.1",
                "-keyout",
                "pebble.key",
                "-out",
                "pebble.pem",
            ),
        )
        directory = f"https://127.0.0.1:{self.acme}/dir"
        options = OPTIONS.format(**vars(self), directory=directory, deploy=DEPLOY)
        (self.folder / "Caddyfile").write_text(options)
        home = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(self.folder))
        variables = {"SCHOCKEN_URL": self.url, "SCHOCKEN_WEB": f"127.0.0.1:{site.port}", **home}
        # Before it runs: Caddy must know no authority but ours.
        config = json.loads(self.install.run(need("caddy"), "adapt", **variables).stdout)
        policies = config["apps"]["tls"]["automation"]["policies"]
        issuers = {(each["ca"], each["test_ca"]) for one in policies for each in one["issuers"]}
        assert issuers == {(directory, directory)}
        return Listener(self.install, self.https, [need("caddy"), "run"], **variables)

    def start_authority(self):
        """Returns the file of its root certificate. Its name server answers 127.0.0.1 to all."""
        dns, control = free_port(), free_port()
        names = [need("pebble-challtestsrv"), "-dns01", f"127.0.0.1:{dns}", "-defaultIPv6", ""]
        names += ["-management", f"127.0.0.1:{control}"]
        names += ["-http01", "", "-https01", "", "-tlsalpn01", ""]
        config = {
            "listenAddress": f"127.0.0.1:{self.acme}",
            "managementListenAddress": f"127.0.0.1:{self.management}",
            "certificate": "pebble.pem",
            "privateKey": "pebble.key",
            "httpPort": self.http,
            "tlsPort": self.https,
        }
        (self.folder / "pebble.json").write_text(json.dumps({"pebble": config}))
        pebble = [need("pebble"), "-config", "pebble.json", "-dnsserver", f"127.0.0.1:{dns}"]
        prompt = {"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0"}
        self.install.start(
            Listener(self.install, control, names),
            Listener(self.install, self.management, pebble, **prompt),
        )
        trust = ssl.create_default_context(cafile=self.folder / "pebble.pem")
        connection = HTTPSConnection("127.0.0.1", self.management, context=trust)
        connection.request("GET", "/roots/0")
        (self.folder / "root.pem").write_bytes(connection.getresponse().read())
        connection.close()
        return self.folder / "root.pem"

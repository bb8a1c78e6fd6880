"""A server that speaks TLS, and agents that run against it as real processes."""

import ipaddress
import json
import signal
import subprocess
from datetime import UTC, datetime, timedelta

import requests
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.installation import COMMAND, Installation, eventually


def write_certificate(path):
    """Self-signed for 127.0.0.1, with its key in the same file."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=test")
    day, here = timedelta(days=1), x509.IPAddress(ipaddress.ip_address("127.0.0.1"))
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([here]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path.write_bytes(certificate.public_bytes(pem) + private)
    return path


class Depot(Installation):
    def __init__(self, folder):
        super().__init__(folder)
        self.cert, self.agents = write_certificate(folder / "server.pem"), []
        self.spool, self.port = folder / "spool", 0
        (folder / "van").mkdir()

    def __exit__(self, *error):
        for agent in self.agents:
            with agent:
                agent.kill()
        super().__exit__(*error)

    def serve(self):
        arguments = ["serve", "--port", str(self.port), "--cert", self.cert, "--json"]
        with self.log.open("a") as log:
            self.server = subprocess.Popen(
                [*COMMAND, *arguments], env=self.env, stdout=subprocess.PIPE, stderr=log
            )
        self.url = json.loads(self.server.stdout.readline())["url"].rstrip("/")
        self.port = int(self.url.rpartition(":")[2])
        assert requests.get(f"{self.url}/healthz", timeout=60, verify=self.cert).ok

    def rows(self, token, path):
        return self.api(token, "GET", path, verify=self.cert)["results"]

    def start_agent(self, source, token, *options):
        """Its home is the folder `van`, which has nothing of the server's."""
        van = self.folder / "van"
        env = self.env | {
            "CHAINAGE_TOKEN": token,
            "HOME": str(van),
            "CHAINAGE_HOME": str(van / "x"),
        }
        arguments = ["edge", source, "--server", self.url, "--spool", self.spool, "--json"]
        arguments += ["--ca", self.cert, *options]
        with (self.folder / "agent.log").open("w") as log:
            agent = subprocess.Popen(
                [*COMMAND, *map(str, arguments)], env=env, stdout=subprocess.PIPE, stderr=log
            )
        self.agents.append(agent)
        eventually(lambda: "Ready" in self.said or agent.poll() is not None)
        return agent

    def stop_agent(self, agent):
        agent.send_signal(signal.SIGTERM)
        out, _ = agent.communicate(timeout=60)
        assert agent.returncode == 0, self.said
        return json.loads(out)

    @property
    def said(self):
        return (self.folder / "agent.log").read_text()

    @property
    def spooled(self):
        return sorted(self.spool.glob("*/*.report"))

"""Runs a command beside a PostgreSQL, a Redis and an S3 server of its own, on loopback.

python -m tests.services pytest
"""

import json
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

POSTGRES, REDIS, S3 = "CHAINAGE_TEST_POSTGRES", "CHAINAGE_TEST_REDIS", "CHAINAGE_TEST_S3"
BUCKET = "chainage"
FOLDERS = [
    *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)),
    str(Path(__file__).parents[1] / ".cache/services/bin"),
]


def available():
    return POSTGRES in os.environ


def settings_for(name, redis_url):
    """The product's settings for a database, and a part of the bucket, of this name."""
    return {
        "DATABASE_URL": f"{os.environ[POSTGRES]}/{name}",
        "REDIS_URL": redis_url,
        "CHAINAGE_S3_BUCKET": f"{BUCKET}/{name}",
        "CHAINAGE_S3_ENDPOINT": os.environ[S3],
    }


def without_settings(env):
    """Whatever a developer has set, tests reach no database, queue or bucket but their own."""
    theirs = ("DATABASE_URL", "REDIS_URL", "CHAINAGE_S3_", "CHAINAGE_KEYS")
    return {name: value for name, value in env.items() if not name.startswith(theirs)}


def sql(statement, database="postgres"):
    import psycopg

    with psycopg.connect(f"{os.environ[POSTGRES]}/{database}", autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else []


class Redis:
    """It keeps nothing on disk, so killing it loses every message."""

    def __init__(self, folder):
        self.folder, (self.port,), self.password = folder, free_ports(1), secrets.token_hex(16)
        self.url = f"redis://:{self.password}@127.0.0.1:{self.port}/0"
        self.start()

    def start(self):
        command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port)]
        command += ["--save", "", "--requirepass", self.password]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        wait_for(lambda: socket.create_connection(("127.0.0.1", self.port)).close(), OSError)

    def close(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def running(*, durable=False):
    """Puts their addresses in the environment."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that they are stopped too
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="chainage-services-")))
        folder.chmod(0o711)
        _start_s3(stack, folder / "s3")
        start_postgres(stack, folder / "postgres", durable)
        os.environ[REDIS] = stack.enter_context(closing(Redis(folder))).url
        stack.callback(os.environ.pop, POSTGRES)
        _make_bucket()
        yield


def program(name):
    path = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *FOLDERS]))
    return path or sys.exit(f"`{name}` is needed. docs/scaling.md says how to install it.")


def free_ports(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in held]


def wait_for(attempt, errors):
    deadline = time.monotonic() + 180
    while time.monotonic() < deadline:
        with suppress(errors):
            return attempt()
        time.sleep(0.1)
    return attempt()


def start_postgres(stack, folder, durable):
    import psycopg

    folder.mkdir(mode=0o700)
    (folder / "password").write_text(password := secrets.token_hex(16))
    owner = {"cwd": folder, "stdout": subprocess.DEVNULL}
    if os.geteuid() == 0:  # which PostgreSQL refuses to run as
        nobody = pwd.getpwnam("nobody")
        os.chown(folder, nobody.pw_uid, nobody.pw_gid)
        (folder / "password").chmod(0o644)
        owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    # Text sorts by language, as on most servers, and unlike SQLite.
    options = "-D data -U chainage -A scram-sha-256 --pwfile password --no-sync -E UTF8 --locale C"
    options += " --locale-provider icu --icu-locale en-US"
    subprocess.run([program("initdb"), *options.split()], check=True, **owner)
    (port,) = free_ports(1)
    command = [program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
    command += ["--log_min_messages=panic", f"--fsync={durable}", f"--full_page_writes={durable}"]
    _keep(stack, subprocess.Popen(command, **owner), signal.SIGQUIT)
    os.environ[POSTGRES] = f"postgres://chainage:{password}@127.0.0.1:{port}"
    wait_for(lambda: sql("SELECT 1"), psycopg.OperationalError)


def _start_s3(stack, folder):
    folder.mkdir(mode=0o700)
    key = {"accessKey": secrets.token_hex(10), "secretKey": secrets.token_hex(20)}
    identity = {"name": "chainage", "credentials": [key], "actions": ["Admin"]}
    (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
    parts = ("s3", "master", "volume", "filer")
    names = [f"{part}.port{kind}" for part in parts for kind in ("", ".grpc")]
    ports = dict(zip(names, free_ports(len(names)), strict=True))
    options = "-dir=. -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false -master.peers=none"
    options += " -s3 -s3.config=s3.json -s3.port.iceberg=0 -volume.max=64"
    options += " -master.volumeSizeLimitMB=1024 -filer.localSocket=filer -s3.localSocket=s3"
    command = [program("weed"), "server", *options.split()]
    command += [f"-{name}={port}" for name, port in ports.items()]
    log = stack.enter_context((folder / "log").open("w"))
    alone = {"HOME": str(folder), "TMPDIR": str(folder)}
    _keep(stack, subprocess.Popen(command, cwd=folder, env=alone, stdout=log, stderr=log))
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        del os.environ[name]
    os.environ[S3] = f"http://127.0.0.1:{ports['s3.port']}"
    os.environ["AWS_ACCESS_KEY_ID"], os.environ["AWS_SECRET_ACCESS_KEY"] = key.values()
    os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
    os.environ["AWS_CONFIG_FILE"] = os.environ["AWS_SHARED_CREDENTIALS_FILE"] = os.devnull


def _make_bucket():
    import boto3
    from botocore.exceptions import BotoCoreError, ClientError

    client, errors = boto3.client("s3", endpoint_url=os.environ[S3]), (BotoCoreError, ClientError)
    wait_for(lambda: client.create_bucket(Bucket=BUCKET), errors)
    wait_for(lambda: client.put_object(Bucket=BUCKET, Key="ready", Body=b"."), errors)


def _keep(stack, process, stop=signal.SIGKILL):
    stack.callback(process.wait)
    stack.callback(process.send_signal, stop)


if __name__ == "__main__":
    with running():
        sys.exit(subprocess.call(sys.argv[1:]))

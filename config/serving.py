"""Runs the web server, and keeps a worker alive for each queue."""

import gc
import ipaddress
import logging
import resource
import socket
import ssl
import subprocess
import sys
import threading
import warnings
from contextlib import suppress
from pathlib import Path

import uvicorn
from django.conf import settings

from core import database
from core.errors import InputError

QUEUES = ("default", "vision")  # apart, so that a long survey holds up no alert or plan
RESTART_AFTER_S = 1


def listen(host: str, port: int, *, secure: bool) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        if not ipaddress.ip_address(address[0]).is_loopback:
            _check_protected(secure)
        if not 0 <= port < 2**16:
            raise InputError("A port is a number from 0 to 65535.")
        listener = socket.create_server(address[:2], family=family)
    except OSError as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _check_protected(secure: bool) -> None:
    if not secure and not settings.PROXIES:
        raise InputError(
            "Passwords would cross the network in the clear. Give --cert, or put an HTTPS proxy in "
            "front and set CHAINAGE_PROXIES to its address. Either way, set CHAINAGE_HOSTS to the "
            "server's name."
        )
    if not settings.PUBLIC_HOSTS:
        raise InputError("To serve other machines, set CHAINAGE_HOSTS to the server's name.")


def check_certificate(cert: Path, key: Path | None) -> None:
    try:
        ssl.create_default_context(ssl.Purpose.CLIENT_AUTH).load_cert_chain(cert, key, "")
    except OSError as error:
        raise InputError(
            f"{cert} and its key cannot be read as a matching pair of PEM files with no passphrase."
        ) from error


def address_of(listener: socket.socket, *, secure: bool = False) -> str:
    host, port = listener.getsockname()[:2]
    return f"{'https' if secure else 'http'}://{f'[{host}]' if ':' in host else host}:{port}/"


def serve(listener: socket.socket, cert: Path | None = None, key: Path | None = None) -> None:
    config = uvicorn.Config(
        "config.asgi:application",
        ssl_certfile=cert,
        ssl_keyfile=key,
        lifespan="off",
        log_config=None,
        log_level="error",
        proxy_headers=False,  # the gate reads them, once it has seen who sent them
        server_header=False,
        ws_max_size=1024,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    # Django says this of every static file; they are small enough to be read whole.
    warnings.filterwarnings("ignore", "StreamingHttpResponse must consume")
    logging.captureWarnings(True)  # so that the log holds nothing but JSON
    _allow_many_sockets()
    database.pool_connections()
    gc.set_threshold(20_000)  # with 1,000 sockets, a full collection stops everything for 250 ms
    stopping = threading.Event()
    for queue in () if settings.REDIS_URL else QUEUES:
        threading.Thread(target=_keep_worker, args=(queue, stopping), daemon=True).start()
    try:
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
    finally:
        stopping.set()


def _allow_many_sockets() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):  # macOS reports more than it grants
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _keep_worker(queue: str, stopping: threading.Event) -> None:
    """The worker's standard input is a pipe from us, so it ends when we do, however we end."""
    command = [
        sys.executable,
        "-P",
        "-m",
        "config",
        "worker",
        "--queue",
        queue,
        "--until-input-ends",
    ]
    while not stopping.is_set():
        worker = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, start_new_session=True
        )
        worker.wait()
        stopping.wait(RESTART_AFTER_S)

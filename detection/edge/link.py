"""The way to the server: HTTPS with its certificate checked, or plain HTTP on this machine."""

import ipaddress
import re
import ssl
from contextlib import suppress
from pathlib import Path
from typing import Any

import requests
from urllib3.util import Url, parse_url

from core.errors import InputError

CONNECT_S, ANSWER_S = 5, 60
TRY_AGAIN = (408, 425, 429)


class OfflineError(Exception):
    """The server cannot be reached, or cannot answer just now."""


class TooLargeError(Exception):
    """A proxy on the way takes only smaller requests."""


def checked_url(text: str) -> Url:
    try:
        url = parse_url(text.strip())
    except ValueError:
        url = Url()
    if url.scheme not in ("http", "https") or not url.host or url.auth or url.query or url.fragment:
        raise InputError("Give the server's address, such as https://chainage.example.org.")
    if url.scheme == "http" and not _is_loopback(url.host):
        raise InputError(
            "The token and photos would cross the network in the clear. Use an https:// address."
        )
    return url


class Link:
    """One connection, for one thread."""

    def __init__(self, url: Url, token: str, ca: Path | None) -> None:
        if not re.fullmatch(r"[!-~]+", token):
            raise InputError(
                "A device's token is needed, as `chainage add_user NAME --role device` prints it.",
                option="CHAINAGE_TOKEN or --token",
            )
        if ca:
            try:
                ssl.create_default_context(cafile=ca)
            except OSError as error:
                raise InputError(f"{ca} cannot be read as a PEM certificate.") from error
        self._url, self._token = f"{url.url.rstrip('/')}/api/v1/edge/", token
        self._verify: str | bool = str(ca) if ca else True
        self._session = requests.Session()
        self._session.trust_env = url.scheme == "https"  # a proxy could read plain HTTP

    def post(self, **request: Any) -> dict[str, Any]:
        """An `InputError` is a refusal that waiting is unlikely to cure."""
        try:
            response = self._session.post(
                self._url,
                auth=self._signed,
                verify=self._verify,
                timeout=(CONNECT_S, ANSWER_S),
                allow_redirects=False,
                **request,
            )
        except requests.RequestException as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error) or "doesn't match" in str(error):
                raise InputError(
                    "The server's certificate is not trusted: it has expired, is for another name, "
                    "or comes from an authority that is not known here.",
                    option="--ca with your own authority's certificate",
                ) from error
            raise OfflineError from error
        if response.status_code == 413:
            raise TooLargeError
        if response.status_code >= 500 or response.status_code in TRY_AGAIN:
            raise OfflineError
        with suppress(ValueError, KeyError, TypeError):
            if response.status_code == 200 and "received" in response.json():
                return dict(response.json())
            raise InputError(f"The server refuses: {response.json()['detail']}")
        raise InputError(
            f"{self._url} answers with HTTP {response.status_code}, and not as Chainage would. "
            "Check the address, and that its name is in the server's CHAINAGE_HOSTS."
        )

    def _signed(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers["Authorization"] = f"Bearer {self._token}"
        return request


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    return host == "localhost"

from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from accounts.models import User
from accounts.roles import Role
from accounts.services import add_user
from config import serving
from config.operations.checks import before_serving
from core.commands import ChainageCommand, Result
from core.errors import InputError


class Command(ChainageCommand):
    help = "Run the web server, with its workers unless REDIS_URL is set."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free one")
        parser.add_argument("--cert", type=Path, help="serve HTTPS, with this PEM certificate")
        parser.add_argument("--key", type=Path, help="its key, if that is in another file")

    def listen(self, options: dict[str, Any]) -> str:
        for warning in before_serving():
            self.stderr.write(warning)
        if options["key"] and not options["cert"]:
            raise InputError("A key needs its certificate.", option="--cert")
        if options["cert"]:
            serving.check_certificate(options["cert"], options["key"])
        secure = bool(options["cert"])
        self.listener = serving.listen(options["host"], options["port"], secure=secure)
        return serving.address_of(self.listener, secure=secure)

    def run(self, options: dict[str, Any]) -> Result:
        url = self.listen(options)
        first = [] if User.objects.exists() else [asdict(add_user("admin", Role.ADMIN))]
        return {"url": url, "sign_ins": first}

    def describe(self, result: Result) -> str:
        lines = [
            f"  {each['name']:<14} {each['password']}"
            for each in result["sign_ins"]
            if each["password"]
        ]
        if lines:
            lines.insert(0, "Sign in with (shown only now):")
        if result["url"]:
            lines.append(f"Chainage is at {result['url']}  Ctrl-C stops it.")
        return "\n".join(lines)

    def then(self, options: dict[str, Any]) -> None:
        serving.serve(self.listener, options["cert"], options["key"])

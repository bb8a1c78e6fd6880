from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from accounts.models import User
from accounts.roles import Role
from accounts.services import add_user
from config import serving
from core.commands import ChainageCommand, Result


class Command(ChainageCommand):
    help = "Run the web server, with its workers unless REDIS_URL is set."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free one")

    def run(self, options: dict[str, Any]) -> Result:
        self.listener = serving.listen(options["host"], options["port"])
        first = [] if User.objects.exists() else [asdict(add_user("admin", Role.ADMIN))]
        return {"url": serving.address_of(self.listener), "sign_ins": first}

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
        serving.serve(self.listener)

from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from accounts.roles import Role
from accounts.services import add_user
from core.commands import ChainageCommand, Result


class Command(ChainageCommand):
    help = "Add a user, with a random password and an API token."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--role", required=True, choices=Role.values)
        parser.add_argument("--district", action="append", default=[], help="repeatable")
        parser.add_argument("--email", default="", help="for alerts, and single sign-on")
        parser.add_argument("--sso", action="store_true", help="single sign-on, and no password")

    def run(self, options: dict[str, Any]) -> Result:
        how = {"email": options["email"], "sso": options["sso"]}
        return asdict(add_user(options["name"], options["role"], options["district"], **how))

    def describe(self, result: Result) -> str:
        secrets = [f"  {key}: {result[key]}" for key in ("password", "token") if result[key]]
        return "\n".join([f"Added {result['name']} as {result['role']}. Shown only now:", *secrets])

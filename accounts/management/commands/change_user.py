from argparse import ArgumentParser, BooleanOptionalAction
from typing import Any

from django.db import transaction

from accounts import services
from accounts.models import User
from accounts.roles import Role
from accounts.signin import lockout
from core.commands import ChainageCommand, Result
from core.errors import InputError

RESETS = ["lock", "password", "codes", "tokens"]


class Command(ChainageCommand):
    help = "Change a user's access, lift their lockout, or reset what they sign in with."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--role", choices=Role.values)
        reach = parser.add_mutually_exclusive_group()
        reach.add_argument("--district", action="append", default=[], help="repeatable")
        reach.add_argument("--all-districts", action="store_true")
        parser.add_argument("--email")
        parser.add_argument("--sso", action=BooleanOptionalAction, help="use single sign-on")
        parser.add_argument("--active", action=BooleanOptionalAction, help="may sign in")
        parser.add_argument(
            "--reset",
            action="append",
            default=[],
            choices=RESETS,
            help="lift the lockout, make a new password, turn two-step sign-in off, "
            "or revoke all tokens and make one; repeatable",
        )

    @transaction.atomic
    def run(self, options: dict[str, Any]) -> Result:
        if not (user := User.objects.filter(username=options["name"]).first()):
            raise InputError(f"There is no user '{options['name']}'.")
        access: dict[str, Any] = {"role": user.role, "email": user.email}
        access |= {"sso": user.single_sign_on, "active": user.is_active}
        access |= {name: options[name] for name in access if options[name] is not None}
        districts = [services.district_named(name) for name in options["district"]]
        if not (districts or options["all_districts"]):
            districts = list(user.districts.all())
        result = {"changed": services.grant(user, **access, districts=districts, by=None)}
        if "lock" in options["reset"]:
            lockout.unlock(user)
        if "codes" in options["reset"]:
            services.reset_codes(user)
        if "password" in options["reset"]:
            result["password"] = services.reset_password(user)
        if "tokens" in options["reset"]:
            services.revoke_tokens(user)
            result["token"] = services.issue_token(user, "First token")
        return result | {"reset": options["reset"]}

    def describe(self, result: Result) -> str:
        lines = [result["changed"], *(f"Reset their {each}." for each in result["reset"])]
        if result["reset"] and result["changed"].endswith(": nothing."):
            del lines[0]
        secrets = [key for key in ("password", "token") if key in result]
        return "\n".join([*lines, *(f"  {key} (shown only now): {result[key]}" for key in secrets)])

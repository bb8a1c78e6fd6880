from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.core.management import CommandError

from accounts.audit.commands import witnessed
from accounts.models import User


class Command(changepassword.Command):
    def handle(self, *args: Any, **options: Any) -> str | None:
        user = User.objects.filter(username=options["username"]).first()
        if user and not user.takes_password:
            raise CommandError(f"{user.username} does not sign in with a password.")
        with witnessed(self, options):
            return super().handle(*args, **options)

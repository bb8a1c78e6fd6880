from importlib import import_module

from django.apps import AppConfig


class Accounts(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        import_module("accounts.signin.signals")


class ModelsOnly(AppConfig):
    """For the vehicle, where nobody signs in."""

    name = "accounts"
    default = False

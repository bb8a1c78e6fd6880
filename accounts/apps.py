from importlib import import_module

from django.apps import AppConfig


class Accounts(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        import_module("accounts.signin.signals")

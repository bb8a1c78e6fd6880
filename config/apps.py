from importlib import import_module

from django.apps import AppConfig
from django.core.checks import register

from config.operations import checks


class Config(AppConfig):
    name = "config"

    def ready(self) -> None:
        import_module("config.celery")
        register(checks.check_set_up, checks.TAG)
        register(checks.check_services, checks.TAG, deploy=True)
        register(checks.check_keys, checks.TAG, deploy=True)

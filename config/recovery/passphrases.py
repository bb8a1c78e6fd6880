import os
import sys
from getpass import getpass

from config.recovery.backups import PASSPHRASE
from core.errors import InputError


def given_passphrase(*, twice: bool) -> str:
    if passphrase := os.environ.get(PASSPHRASE):
        return passphrase
    if not sys.stdin.isatty() or not (passphrase := getpass("Passphrase: ")):
        raise InputError(f"A backup has a passphrase. Set {PASSPHRASE}, or type it at a terminal.")
    if twice and getpass("Again: ") != passphrase:
        raise InputError("The two passphrases differ.")
    return passphrase

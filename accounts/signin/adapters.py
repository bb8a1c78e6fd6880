from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.mfa.adapter import DefaultMFAAdapter
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.models import User
from core import files


class Accounts(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

    def add_message(self, *args: Any, **kwargs: Any) -> None:
        """Our pages show what has changed."""

    def respond_user_inactive(self, request: HttpRequest, user: User) -> HttpResponse:
        return redirect("sign-in")


class Codes(DefaultMFAAdapter):
    """Keeps secrets as stored files, so that they are encrypted, rotated and backed up alike."""

    def encrypt(self, text: str) -> str:
        return files.store(text.encode())

    def decrypt(self, encrypted_text: str) -> str:
        return files.read(encrypted_text).decode()

    def get_totp_label(self, user: User) -> str:
        return user.username

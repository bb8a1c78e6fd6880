from typing import Any

from allauth.account.utils import perform_login
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm
from django.http import HttpResponse
from django.urls import reverse_lazy


class SignInView(auth.LoginView):
    template_name = "accounts/sign_in.html"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        """allauth asks for a code, if the user has them, before it starts the session."""
        user = form.get_user()
        self.request.session.flush()  # whoever was signed in before is not, while it asks
        return perform_login(self.request, user, redirect_url=self.get_success_url())

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        provider = settings.OIDC_NAME if settings.OIDC_URL else None
        return super().get_context_data(provider=provider, **context)


class PasswordView(auth.PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("account")

    def form_valid(self, form: PasswordChangeForm) -> HttpResponse:
        messages.success(self.request, "Changed your password.")
        return super().form_valid(form)

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import services
from accounts.guards import SignedInRequest, requires
from accounts.models import District, User
from accounts.roles import Ability, Role
from core.errors import InputError
from core.pages import explained


class NewUserForm(forms.Form):
    name = forms.CharField(max_length=150)
    role = forms.ChoiceField(choices=Role.choices, initial=Role.VIEWER)
    districts = forms.ModelMultipleChoiceField(District.objects.all(), required=False)


class AccessForm(NewUserForm):
    name = None  # type: ignore[assignment]
    active = forms.BooleanField(required=False)


@never_cache
@requires(Ability.MANAGE_USERS)
def users(request: SignedInRequest) -> HttpResponse:
    form, sign_in = NewUserForm(request.POST or None), None
    if form.is_valid():
        given = form.cleaned_data
        with explained(request):
            districts = [district.name for district in given["districts"]]
            sign_in = services.add_user(given["name"], given["role"], districts)
    context = {
        "form": form,
        "sign_in": sign_in,
        "roles": Role.choices,
        "districts": District.objects.all(),
        "users": User.objects.order_by("username").prefetch_related("districts"),
    }
    return render(request, "accounts/users.html", context)


@require_POST
@requires(Ability.MANAGE_USERS)
def grant(request: SignedInRequest, pk: int) -> HttpResponse:
    user, form = get_object_or_404(User, pk=pk), AccessForm(request.POST)
    with explained(request):
        if not form.is_valid():
            raise InputError("Choose a role and districts from the lists.")
        services.grant(user, **form.cleaned_data, by=request.user)
        messages.success(request, f"Saved the access of {user.username}.")
    return redirect("users")

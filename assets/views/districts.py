from django import forms
from django.contrib import messages
from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts import services
from accounts.guards import SignedInRequest, requires
from accounts.models import District, User
from accounts.roles import Ability
from assets.network import district_sizes, edition
from core.errors import InputError
from core.pages import explained, page_of

LONGEST_NAME = 200


class NameForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_NAME)


@requires(Ability.MANAGE_USERS)
def districts(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        return _name(request, District())
    people = Prefetch("user_set", User.objects.order_by("username"))
    page = page_of(District.objects.order_by("name").prefetch_related(people), request)
    sizes = district_sizes(edition())
    rows = [(district, *sizes.get(district.pk, (0, 0))) for district in page]
    return render(request, "accounts/districts.html", {"page": page, "rows": rows})


@require_POST
@requires(Ability.MANAGE_USERS)
def rename(request: SignedInRequest, pk: int) -> HttpResponse:
    return _name(request, get_object_or_404(District, pk=pk))


def _name(request: SignedInRequest, district: District) -> HttpResponse:
    form, done = NameForm(request.POST), f"Renamed {district} to" if district.pk else "Added"
    with explained(request):
        if not form.is_valid():
            raise InputError(f"A district needs a name of up to {LONGEST_NAME} characters.")
        services.name_district(district, form.cleaned_data["name"])
        messages.success(request, f"{done} {district}.")
    return redirect("districts")

"""The page and the endpoint where treatments and economics are read and changed."""

from dataclasses import asdict, fields
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from drf_spectacular.utils import extend_schema
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api import user_of
from accounts.guards import SignedInRequest, requires
from accounts.models import User
from accounts.roles import Ability
from core.errors import InputError
from twin.planning.economics import Economics
from twin.plans import assumptions, typed
from twin.plans.assumptions import BUILT_IN, Assumptions, EconomicsSerializer, TreatmentSerializer
from twin.plans.checking import Strict, checked
from twin.plans.wording import METHOD

TYPED = (
    "mode",
    "lowest_condition",
    "highest_condition",
    "unit_cost",
    "interval",
    "classes",
    "surfaces",
)


class AssumptionsSerializer(Strict):
    economics = EconomicsSerializer(required=False)
    treatments = TreatmentSerializer(many=True, required=False)


class AssumptionsView(APIView):
    """What new plans are made with."""

    writing_takes = Ability.PLAN
    parser_classes = [JSONParser]

    @extend_schema(responses=AssumptionsSerializer)
    def get(self, request: Request) -> Response:
        return Response(asdict(Assumptions.current()))

    @extend_schema(request=AssumptionsSerializer, responses=AssumptionsSerializer)
    @transaction.atomic
    def patch(self, request: Request) -> Response:
        """Give only what changes, with each treatment's name. A new treatment needs every field."""
        _check_may_change(user_of(request))
        given: Any = request.data
        checked(AssumptionsSerializer, given, partial=True)
        assumptions.set_economics(given.get("economics", {}))
        for treatment in given.get("treatments", ()):
            assumptions.set_treatment(str(treatment.get("name", "")), treatment)
        return self.get(request)


@requires(Ability.LOOK)
def assumptions_page(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        _check_may_change(request.user)
        try:
            _save(request.POST)
        except InputError as error:
            messages.error(request, str(error))
        else:
            messages.success(request, "Saved. Plans already made keep the values that they had.")
            return redirect("assumptions")
    now, posted = Assumptions.current(), request.POST
    rows = [
        asdict(each)
        | {
            "label": each.label,
            "removes": 100 * each.removes,
            "starting": BUILT_IN.get(each.name) == each,
            "ours": each.name in BUILT_IN,
        }
        for each in now.treatments
    ]
    treatments = [
        row
        | {
            name: posted.get(f"{row['name']}.{name}", _shown(row.get(name, "")))
            for name in (*TYPED, "removes")
        }
        for row in (*rows, {"name": "", "offered": True, "typed": posted.get(".name", "")})
    ]
    economics = [
        {
            "name": each.name,
            "label": each.metadata["label"],
            "is_share": is_share,
            "starting": value == each.default,
        }
        | {"value": posted.get(each.name, _shown(value * 100 if is_share else value))}
        for each in fields(Economics)
        for value, is_share in [
            (getattr(now.economics, each.name), each.metadata["unit"] == "share")
        ]
    ]
    context = {
        "treatments": treatments,
        "economics": economics,
        "method": METHOD,
        "editable": _may_change(request.user),
    }
    return render(request, "twin/plans/assumptions.html", context)


@transaction.atomic
def _save(posted: QueryDict) -> None:
    if name := posted.get("reset"):
        assumptions.reset_treatment(name)
        return
    now = Assumptions.current()
    for name in (*(each.name for each in now.treatments), ""):
        if f"{name}.removes" in posted and (name or posted.get(".name")):
            given: dict[str, Any] = {
                key: posted[f"{name}.{key}"] for key in TYPED if f"{name}.{key}" in posted
            }
            given |= {
                "removes": typed.number(f"{posted[f'{name}.removes']}%"),
                "offered": f"{name}.offered" in posted,
            }
            assumptions.set_treatment(name or str(posted[".name"]), given)
    values = {
        each.name: typed.number(f"{posted[each.name]}{'%' * (each.metadata['unit'] == 'share')}")
        for each in fields(Economics)
        if each.name in posted
    }
    assumptions.set_economics({k: v for k, v in values.items() if v != getattr(now.economics, k)})


def _shown(value: Any) -> str:
    return value if isinstance(value, str) else f"{value:.12g}"


def _may_change(user: User) -> bool:
    """They hold for the whole network, so a planner who is limited to districts may not."""
    return user.may(Ability.PLAN) and not user.district_ids


def _check_may_change(user: User) -> None:
    if not _may_change(user):
        raise PermissionDenied

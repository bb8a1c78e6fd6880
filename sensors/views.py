from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Exists, Max, OuterRef, Q, Sum
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST
from rest_framework.serializers import Serializer

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from assets.models import Segment
from core.errors import InputError
from core.pages import explained, page_of
from sensors import charts, devices, listing, recordings, selectors, series
from sensors.api.rows import ChannelSerializer, DeviceSerializer
from sensors.models import Channel, Day, Device
from sensors.motion.card import Card
from sensors.streams.packing import DAY_US, as_moments
from sensors.streams.quantities import QUANTITIES

PLOTS_PER_PAGE = 12
PERIODS_DAYS = {"Day": 1, "Week": 7, "Month": 30, "Year": 365}


@requires(Ability.LOOK)
def sensors_page(request: SignedInRequest) -> HttpResponse:
    known = list(devices.visible_to(request.user).order_by("-silent", "user__username"))
    channels = listing.channels_listed_for(request.user)
    fixed = Day.objects.filter(channel=OuterRef("pk"), fixed=True)
    in_order = ("segment", "sensor", "quantity", "pk")
    page = page_of(channels.filter(Exists(fixed)).order_by(*in_order), request)
    shown = Channel.objects.filter(pk__in=[each.pk for each in page], days__fixed=True).annotate(
        last=Max("days__date"),
        readings=Sum("days__readings"),
        abnormal=Max("days__date", filter=Q(days__abnormal_us__isnull=False)),
    )
    shown = shown.order_by(*in_order).prefetch_related("segment")
    context = {
        "devices": [(device, round(devices.patience_s(device))) for device in known],
        "card": Card.beside(recordings.weights_in_use()),
        "page": page,
        "channels": [(channel, QUANTITIES[channel.quantity]) for channel in shown],
    }
    return render(request, "sensors/sensors.html", context)


@requires(Ability.LOOK)
def plots_page(request: SignedInRequest, pk: int) -> HttpResponse:
    segment = get_object_or_404(Segment.objects.visible_to(request.user), pk=pk)
    channels, span = selectors.measuring(segment), None
    page = Paginator(channels, PLOTS_PER_PAGE).get_page(request.GET.get("page"))
    whole = series.recorded(channels, series.span_between("", ""))
    with explained(request):
        if any(asked := [request.GET.get(name, "") for name in ("since", "until")]):
            span = series.span_between(*asked)
            span = series.recorded(channels, span) or span
    plots = [charts.plot(channel, span) for channel in page]
    periods = {
        name: as_moments([whole[1] - days * DAY_US])[0]
        for name, days in PERIODS_DAYS.items()
        if whole
    }
    context = {
        "segment": segment,
        "page": page,
        "plots": [*filter(None, plots)],
        "periods": periods,
    }
    return render(request, "sensors/plots.html", context)


@require_POST
@requires(Ability.IMPORT)
def set_limit(request: SignedInRequest, pk: int) -> HttpResponse:
    channel = get_object_or_404(Channel, pk=pk, segment__isnull=False)
    _save(request, ChannelSerializer(channel, {"limit": request.POST.get("limit") or None}))
    return redirect("sensor-plots", channel.segment_id)


@require_POST
@requires(Ability.IMPORT)
def set_patience(request: SignedInRequest, pk: int) -> HttpResponse:
    given = {"patience_s": request.POST.get("patience_s") or None}
    _save(request, DeviceSerializer(get_object_or_404(Device, pk=pk), given))
    return redirect("sensors")


def _save(request: SignedInRequest, form: Serializer[Any]) -> None:
    with explained(request):
        if not form.is_valid():
            raise InputError(str(next(iter(form.errors.values()))[0]))
        form.save()
        messages.success(request, "Saved.")

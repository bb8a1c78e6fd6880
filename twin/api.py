from django.shortcuts import get_object_or_404
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api import user_of
from assets.models import Segment
from core.tables.writing import dates_as_text
from twin import layers, selectors
from twin.forecasting import yearly


class ForecastView(APIView):
    @extend_schema(responses={200: {"type": "array", "items": {"type": "object"}}})
    def get(self, request: Request, pk: int) -> Response:
        """Ten years of one segment, in the columns of `chainage forecast`."""
        segment = get_object_or_404(Segment.objects.visible_to(user_of(request)), pk=pk)
        days = yearly(timezone.localdate(), layers.YEARS)
        table = dates_as_text(selectors.forecast_table(Segment.objects.filter(pk=segment.pk), days))
        return Response(table.astype(object).where(table.notna(), None).to_dict("records"))

from typing import Any

import pandas as pd
from django.db.models import Q, QuerySet
from django.http import FileResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api import JobSerializer, VisibleRows, user_of
from accounts.models import User
from accounts.roles import Ability
from assets.models import Segment
from core import jobs
from core.api import valid
from core.errors import InputError
from core.tables.writing import dates_as_text, download
from twin import outlooks, selectors, tasks
from twin.backtesting import MOST_AHEAD
from twin.dynamics.scenarios import Scenario
from twin.models.calibrations import Backtest, Calibration
from twin.outlooks import SCENARIO_HELP, Question

MOST_ROWS = 1_000_000
A_FILE = {(200, "application/octet-stream"): OpenApiTypes.BINARY}


class QuestionSerializer(serializers.Serializer):
    years = serializers.IntegerField(default=10)
    at = serializers.DateField(default=None, allow_null=True, help_text="one day, not years")
    measure = serializers.CharField(default="", allow_blank=True, max_length=50)
    traffic = serializers.FloatField(default=0, help_text=SCENARIO_HELP["traffic"])
    traffic_growth = serializers.FloatField(default=0, help_text=SCENARIO_HELP["traffic_growth"])
    rain = serializers.FloatField(default=0, help_text=SCENARIO_HELP["rain"])
    warming = serializers.FloatField(default=0, help_text=SCENARIO_HELP["warming"])


def question_in(query: Any) -> Question:
    given = QuestionSerializer(data=query)
    if not given.is_valid():
        name, problems = next(iter(given.errors.items()))
        raise InputError(f"'{name}' is not valid. {problems[0]}")
    asked = given.validated_data
    scenario = Scenario(**{name: asked[name] for name in SCENARIO_HELP})
    return Question(asked["years"], asked["at"], asked["measure"].lower(), True, scenario)


class ForecastView(APIView):
    @extend_schema(
        parameters=[QuestionSerializer],
        responses={200: {"type": "array", "items": {"type": "object"}}},
    )
    def get(self, request: Request, pk: int) -> Response:
        """One segment, in the columns of `chainage forecast --details`."""
        segment = get_object_or_404(Segment.objects.visible_to(user_of(request)), pk=pk)
        only = Segment.objects.filter(pk=segment.pk)
        [table] = outlooks.forecast_tables(only, question_in(request.query_params))
        table = dates_as_text(table)
        return Response(table.astype(object).where(table.notna(), None).to_dict("records"))


class ForecastFileView(APIView):
    @extend_schema(parameters=[QuestionSerializer], responses=A_FILE)
    def get(self, request: Request, extension: str) -> FileResponse:
        """Every segment that you may see, as `chainage forecast --details` writes them."""
        segments, asked = Segment.objects.visible_to(user_of(request)), question_in(request.GET)
        if not (rows := segments.count() * len(asked.days)):
            raise InputError("There is no network yet.")
        if rows > MOST_ROWS:
            raise InputError(
                f"That is over {MOST_ROWS:,} rows. Ask for fewer years, or use chainage forecast."
            )
        table = pd.concat(outlooks.forecast_tables(segments, asked), ignore_index=True)
        return download(table, f"forecast.{extension}")


class ToVerifyView(APIView):
    @extend_schema(responses=A_FILE)
    def get(self, request: Request, extension: str) -> FileResponse:
        """Segments that are stale, or whose photos contradict a recent inspection."""
        found = selectors.to_verify(Segment.objects.visible_to(user_of(request)))
        return download(selectors.verify_table(found), f"to-verify.{extension}")


class CalibrationSerializer(serializers.ModelSerializer):
    job = JobSerializer(allow_null=True)

    class Meta:
        model = Calibration
        exclude = ["parameters"]


class CalibrationViewSet(VisibleRows):
    """Fits of the twin. The latest that is `accepted` is in use, and its id is its version."""

    serializer_class = CalibrationSerializer
    writing_takes = Ability.MANAGE_MODELS

    def rows(self) -> QuerySet[Calibration]:
        return selectors.calibrations().filter(_network_wide(self.user))

    @extend_schema(request=None, responses={202: CalibrationSerializer})
    def create(self, request: Request) -> Response:
        calibration = tasks.start_calibration(self.user.pk)
        return Response(CalibrationSerializer(calibration).data, status=202)


class BacktestSerializer(serializers.ModelSerializer):
    class Meta:
        model = Backtest
        fields = ["id", "created_at", "measure", "ahead", "result"]


class NewBacktestSerializer(serializers.Serializer):
    measure = serializers.CharField(default="", max_length=50, help_text="by default, each")
    ahead = serializers.IntegerField(
        default=None,
        min_value=0,
        max_value=MOST_AHEAD,
        help_text="years, or 0 for the next inspection; by default, 0 and 5",
    )


class BacktestViewSet(VisibleRows):
    """Scores of forecasts of hidden inspections, as `chainage backtest --json` gives them."""

    serializer_class = BacktestSerializer
    writing_takes = Ability.MANAGE_MODELS
    filterset_fields = ["measure", "ahead"]

    def rows(self) -> QuerySet[Backtest]:
        return Backtest.objects.filter(_network_wide(self.user))

    @extend_schema(request=NewBacktestSerializer, responses={202: JobSerializer})
    def create(self, request: Request) -> Response:
        asked = valid(NewBacktestSerializer, request)
        if asked["measure"]:
            outlooks.check_measure(asked["measure"])
        job = jobs.enqueue(tasks.run_backtests, owner_id=self.user.pk, **asked)
        return Response(JobSerializer(job).data, status=202)


def _network_wide(user: User) -> Q:
    """Figures of the whole network are not for someone who is limited to districts."""
    return Q(pk__in=[]) if user.district_ids else Q()

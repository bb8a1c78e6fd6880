from typing import Any

import numpy as np
import pandas as pd
from django.utils import timezone

from accounts.models import User
from assets.measures import all_measures
from assets.models import Segment
from assets.registry import Layer, Section, registry
from assets.selectors import inspections
from mining.selectors import estimates
from twin import indicators, layers, selectors
from twin.charts import forecast_chart
from twin.forecasting import forecast, worst_states, yearly
from twin.history import date_of
from twin.plans import features as plans

YEARS_IN_TABLE = [0, 2, 5, 10]


def outlook(user: User, segment: Segment) -> dict[str, Any]:
    only, today = Segment.objects.filter(pk=segment.pk), timezone.localdate()
    if (states := selectors.states(only, detailed=True)).empty:
        return {}
    future, measures = forecast(states, yearly(today, layers.YEARS)), all_measures()
    governing = worst_states(states, today).iloc[0]
    rated = inspections(only).loc[lambda rows: rows["measure"] == governing["measure"]]
    levels = measures[governing["measure"]].degradation(rated["value"].to_numpy())
    seen = estimates(only).assign(degradation=lambda rows: 1 - rows["score"] / 100, kind="camera")
    past = pd.concat([rated.assign(degradation=levels, kind="inspection"), seen])
    scores = 100 * (1 - np.clip([states["seen_level"].max(), future["degradation"][0]], 0, 1))
    seen_band, colour = layers.CONDITIONS[layers.band(scores)[0]]
    return {
        "outlook": {
            "seen": scores[0],
            "seen_on": date_of(states["seen_year"].max()),
            "band": seen_band.partition(",")[0],
            "colour": colour,
            "now": scores[1],
            "now_range": [100 * (1 - future[end][0]) for end in ("high", "low")],
            "stale": governing["stale"],
            "conflict": states["conflict"].any(),
            "basis": selectors.basis(states),
            "signs": indicators.of(only, states, None).iloc[0].dropna().to_dict(),
            "chart": forecast_chart(future, past),
            "chances": future.iloc[YEARS_IN_TABLE].to_dict("records"),
        }
    }


registry.layers["condition"] = Layer("Condition", layers.condition, 10, "Condition")
registry.layers["failure"] = Layer("Failure probability", layers.failure, 11, "Condition")
registry.sections += [
    Section(10, "twin/_condition.html", outlook),
    Section(30, "twin/_forecast.html", lambda user, segment: {}),
]
plans.register(registry)

from django.http import HttpResponse
from django.shortcuts import render

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from assets.measures import DEGRADED, FAILED
from detection.views.detectors import comparison
from twin.dynamics.priors import PRIORS
from twin.planning import lifecycle
from twin.planning.treatments import LEAST_INTERVAL_YEARS, TREATMENTS


@requires(Ability.LOOK)
def models(request: SignedInRequest) -> HttpResponse:
    context = {
        **comparison(request.user),
        "priors": [(m, p, p.years_to(DEGRADED), p.years_to(FAILED)) for m, p in PRIORS.items()],
        "treatments": [
            (t, 100 * (1 - t.most), 100 * (1 - t.least), 1 - t.keeps) for t in TREATMENTS
        ],
        "interval": LEAST_INTERVAL_YEARS,
        "lifecycle": lifecycle,
    }
    return render(request, "twin/models.html", context)

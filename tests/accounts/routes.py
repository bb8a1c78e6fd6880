"""Every route, and who may use it. A route that is missing from here fails the tests."""

from dataclasses import dataclass, field
from itertools import product

from django.urls import URLResolver, get_resolver, reverse

from assets.registry import registered
from mining.analysis.queries import ANALYSES
from mining.panels import PANELS

LOCAL = "admin of one district"
NOBODY, ADMIN = set(), {"admin"}
IMPORTERS = {"admin", "manager"}
MANAGERS, PLANNERS, CREWS, DEVICES = (
    {"admin", LOCAL, role} for role in ("manager", "planner", "crew", "device")
)
PEOPLE = MANAGERS | PLANNERS | CREWS | {"viewer"}
SIGNED_IN = PEOPLE | DEVICES
ANYONE = SIGNED_IN | {"stranger"}


@dataclass
class Route:
    """`{alert}` and the like, in a query or a body, stand for a row of tests/accounts/world.py."""

    read: set = field(default_factory=PEOPLE.copy)
    write: set = field(default_factory=set)
    row: str = ""  # what its `pk` is of
    common: bool = False  # it shows nothing that belongs to a district
    queries: tuple = ("",)
    sends: dict = field(default_factory=dict)
    arguments: dict = field(default_factory=dict)  # values to try for the path's other parts


def only(who, row="", **more):
    return Route(who, who, row, **more)


def action(who, row="", **more):
    return Route(NOBODY, who, row, **more)


def of(row, write=NOBODY, **more):
    return Route(write=write, row=row, **more)


def common(write=NOBODY, **more):
    return Route(write=write, common=True, **more)


def each(pattern, names, route):
    return {pattern.format(name): route for name in names.split()}


def listed(name, row, write=NOBODY):
    return {f"api-{name}-list": Route(write=write), f"api-{name}-detail": of(row, write)}


ARGUMENTS = {
    "extension": ["csv"],
    "stop": [1],
    "model": ["road"],
    "kind": ["pothole"],
    "provider_id": ["oidc"],
    "what": ["lock"],
    **{name: [0] for name in ("zoom", "x", "y", "offset", "file")},
    "version": ["{version}"],
}
EXPORTS = registered().exports
LAYERS = {"name": list(registered().layers)}
MAPPED = {"name": [name for name, export in EXPORTS.items() if export.bounds]}
ANALYSED = {"arguments": {"name": list(ANALYSES)}, "queries": ("", "by=district&mode=road")}
SHIPPED = {"name": ["shipped"]}
DONE_BY_PHONE = {"id": "6f1c2a52-0000-4000-8000-000000000000"}
ON_ALERT = DONE_BY_PHONE | {"alert": "{alert}"}

SOCKETS = {"ws/events/": PEOPLE}
ROUTES = {
    # Signing in, and access
    **each("{}", "sign-in account_login mfa_authenticate", only(ANYONE, common=True)),
    **each("openid_connect_{}", "login callback", only(ANYONE, common=True)),
    "health": Route(ANYONE, common=True),
    "sign-out": action(SIGNED_IN),
    **each("{}", "password mfa_deactivate_totp", only(SIGNED_IN, common=True)),
    **each("{}", "account_reauthenticate mfa_activate_totp", only(PEOPLE, common=True)),
    "mfa_view_recovery_codes": Route(SIGNED_IN, common=True),
    "mfa_generate_recovery_codes": only(PEOPLE, common=True),
    **each("{}", "account mfa_index", common(PEOPLE)),
    "revoke-own-token": action(PEOPLE, "token"),
    **each("{}", "users districts tokens", only(ADMIN)),
    "user": only(ADMIN, "user"),
    "reset-user": action(ADMIN, "user"),
    "rename-district": action(ADMIN, "district"),
    "revoke-token": action(ADMIN, "token"),
    **each("{}", "roles audit audit-export api-audit-list", Route(ADMIN)),
    "api-audit-detail": Route(ADMIN, row="entry"),
    # Jobs, and the API's reference
    "jobs": Route(),
    "retry-job": action(ADMIN, "job"),
    **listed("jobs", "job"),
    **each("{}", "schema api-docs", common()),
    # The map and its data
    "map": common(),
    "layer": Route(arguments=LAYERS, queries=("", "plan={plan}")),
    "in-view": Route(arguments=LAYERS, queries=("marks=defects&page=1",)),
    "tile": Route(queries=("", "every")),
    "segment": of("segment", queries=("", "panel&photo={frame}")),
    "data": Route(),
    "upload": action(IMPORTERS),
    "import": only(IMPORTERS, "import"),
    "scales": only(IMPORTERS),
    **listed("segments", "segment"),
    "api-segments-search": Route(queries=("q=Street", "q=West-1", "q=West road 0.1")),
    **listed("inspections", "inspection"),
    **listed("works", "work"),
    **listed("traffic", "traffic"),
    "api-weather-list": common(),
    "api-weather-detail": of("weather", common=True),
    "api-imports-list": only(IMPORTERS),
    "api-imports-detail": only(IMPORTERS, "import"),
    **each("api-imports-{}", "check apply undo", action(IMPORTERS, "import")),
    "api-export": Route(arguments={"name": list(EXPORTS)}),
    **each("ogc-{}", "landing api conformance", common()),
    "ogc-collections": Route(),
    **each("ogc-{}", "collection items", Route(arguments=MAPPED)),
    "ogc-item": of("segment", arguments={"name": ["segments"]}),
    # Surveys and review
    "surveys": Route(),
    "survey": of("survey"),
    "run-survey": action(MANAGERS, "survey"),
    "camera": only(MANAGERS, "survey"),
    "photo": of("frame"),
    "defect": of("defect"),
    "report-photo": of("report"),
    "dismiss-report": action(MANAGERS, "report"),
    "review": Route(MANAGERS, common=True),
    "labels": Route(MANAGERS),
    "detector": common(arguments=SHIPPED),
    "activate-detector": action(ADMIN, arguments=SHIPPED),
    "upload-detector": action(ADMIN),
    "fusion": only(ADMIN),
    "api-edge": action(DEVICES),
    "api-surveys-list": Route(write=MANAGERS),
    **each("api-surveys-{}", "detail received unused", of("survey")),
    **each("api-surveys-{}", "photos files chunk submit cancel", action(MANAGERS, "survey")),
    **each("api-defects-{}", "list queue", Route(queries=("", "survey={survey}"))),
    **each("api-defects-{}", "detail with-findings", of("defect")),
    "api-defects-repair": action(MANAGERS, "defect"),
    "api-findings-list": Route(
        write=MANAGERS,
        queries=("", "defect={defect}"),
        sends={"frame": "{frame}", "kind": "pothole", "box": [0.1, 0.7, 0.2, 0.8]},
    ),
    "api-findings-detail": of("finding"),
    **each("api-findings-{}", "decide undo", action(MANAGERS, "finding")),
    # Sensors
    "sensors": Route(),
    "sensor-plots": of("segment"),
    "sensor-limit": action(IMPORTERS, "channel"),
    "device-patience": action(IMPORTERS, "device"),
    "api-readings": Route(
        write=DEVICES, sends={"segment": "{code}", "time": "2020-01-01T00:00Z", "strain": 1}
    ),
    **each("api-{}", "series channels-list devices-list", Route()),
    "api-channels-detail": of("channel", IMPORTERS),
    "api-devices-detail": of("device", IMPORTERS),
    **listed("readings/days", "day"),
    **listed("jolts", "jolt"),
    # Analysis and track geometry
    **each("{}", "analysis api-attributes track-faults", Route()),
    "analysis-results": Route(arguments={"name": list(PANELS)}),
    **each("api-{}", "analysis analysis-file", Route(**ANALYSED)),
    **each("{}", "curves api-curves track-limits", common()),
    "save-curve": action(IMPORTERS),
    "api-curve": common(IMPORTERS),
    "save-track-limits": action(ADMIN, arguments={"name": ["twist"]}),
    **listed("estimates", "estimate"),
    **listed("faults", "fault"),
    # The twin
    **each("{}", "models what-if to-verify api-forecasts api-to-verify", Route()),
    **each("{}", "calibrate backtest", action(ADMIN)),
    "review-drift": action(ADMIN, "calibration"),
    "api-forecast": of("segment"),
    **each("api-{}-list", "calibrations backtests", Route(write=ADMIN)),
    "api-calibrations-detail": of("calibration"),
    "api-backtests-detail": of("backtest"),
    # Plans
    "plans": Route(),
    "new-plan": only(PLANNERS, queries=("", "from={plan}")),
    "compare-plans": Route(queries=("plan={plan}",)),
    **each("{}", "assumptions api-assumptions", common(PLANNERS - {LOCAL})),
    "plan": of("plan"),
    **each("plan-{}", "projects schedule survey changes assumed", of("plan")),
    "plan-layer": of("plan", arguments={"name": ["work", "planned"]}),
    "act-on-plan": action(PLANNERS, "plan"),
    "api-plans-list": Route(
        write=PLANNERS,
        sends={"years": 1, "budget": 9, "funds": [{"district": "{name}", "amount": 1}]},
    ),
    "api-plans-detail": of("plan", PLANNERS),
    **each("api-plans-{}", "again scenarios approve", action(PLANNERS, "plan")),
    **each("api-plans-{}", "lines projects to-survey", of("plan")),
    "api-plans-changes": of("plan", queries=("since={plan}",)),
    "api-plans-schedule": of("plan", arguments={"extension": ["csv", "pdf"]}),
    # Alerts
    "alerts": Route(queries=("", "state=resolved")),
    "alert": of("alert"),
    "alert-act": action(CREWS | MANAGERS, "alert", sends={"action": "resolve"}),
    "digest": only(MANAGERS, "digest"),
    **each("{}", "alert-rule-new deliveries api-alert-rules-list", only(ADMIN)),
    **each("{}", "alert-rule api-alert-rules-detail", only(ADMIN, "rule")),
    **each("{}", "alert-rules api-alert-deliveries-list", Route(ADMIN)),
    "api-alert-deliveries-detail": Route(ADMIN, row="delivery"),
    "api-alert-deliveries-retry": action(ADMIN, "delivery"),
    **listed("alerts", "alert"),
    "api-alerts-acknowledge": action(CREWS, "alert"),
    "api-alerts-assign": action(MANAGERS, "alert"),
    "api-alerts-resolve": action(CREWS | MANAGERS, "alert"),
    "api-alerts-findings": Route(MANAGERS, row="digest"),
    "api-alerts-call-out": action(MANAGERS, "digest"),
    # The field, and work orders
    **each("{}", "field field-shell field-worker", common()),
    "work-orders": Route(),
    "work-order": of("order"),
    "new-work-order": only(
        PLANNERS, queries=("segment_id={segment}", "alert={alert}", "defect={defect}")
    ),
    "act-on-order": action(PLANNERS | CREWS, "order"),
    "api-work-orders-list": Route(write=PLANNERS, sends={"defect": "{defect}"}),
    "api-work-orders-detail": of("order", PLANNERS | CREWS),
    "api-work-orders-photo": of("closed_order"),
    "api-work-orders-close": action(PLANNERS | CREWS, "order"),
    **each("api-work-orders-{}", "cancel reopen", action(PLANNERS, "order")),
    "api-field-board": Route(),
    "api-field-acknowledge": action(CREWS, sends=ON_ALERT),
    "api-field-resolve": action(CREWS | MANAGERS, sends=ON_ALERT),
    "api-field-assign": action(CREWS | MANAGERS | PLANNERS, sends=ON_ALERT),
    "api-field-close": action(CREWS | PLANNERS, sends=DONE_BY_PHONE | {"order": "{order}"}),
    "api-field-report": action(
        CREWS | MANAGERS,
        sends=DONE_BY_PHONE | {"kind": "pothole", "severity": 3, "where": "{name} road 0.1"},
    ),
}


def patterns(among=None):
    for pattern in get_resolver().url_patterns if among is None else among:
        if isinstance(pattern, URLResolver):
            yield from patterns(pattern.url_patterns)
        else:
            yield pattern


def urls_of(pattern, rows):
    """Of the given rows, with each value that the route's other parts can take."""
    route = ROUTES[pattern.name]
    choices = ARGUMENTS | route.arguments | {"pk": [f"{{{route.row}}}"]}
    parts = list(pattern.pattern.regex.groupindex)
    for *values, query in product(*(choices[part] for part in parts), route.queries):
        given = {part: filled(value, rows) for part, value in zip(parts, values, strict=True)}
        yield reverse(pattern.name, kwargs=given) + f"?{filled(query, rows)}" * bool(query)


def writes_of(pattern):
    """The unsafe methods that an API view has. A page is given any post."""
    view = pattern.callback
    if not hasattr(view, "cls"):
        return ["post"]
    offered = getattr(view, "actions", None) or dir(view.cls)
    unsafe = ("post", "put", "patch", "delete")
    return [m for m in unsafe if m in offered and m in view.cls.http_method_names]


def filled(value, rows):
    if isinstance(value, dict):
        return {name: filled(each, rows) for name, each in value.items()}
    if isinstance(value, list):
        return [filled(each, rows) for each in value]
    return value.format(**rows) if isinstance(value, str) else value

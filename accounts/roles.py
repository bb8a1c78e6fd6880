"""Who may do what. Every page, API call, file and socket names one of these abilities."""

from enum import Enum

from django.db import models


class Role(models.TextChoices):
    ADMIN = "admin"
    MANAGER = "manager"
    PLANNER = "planner"
    CREW = "crew"
    VIEWER = "viewer"
    DEVICE = "device"


class Ability(Enum):
    LOOK = "look"
    IMPORT = "import"
    SURVEY = "survey"
    PLAN = "plan"
    ANSWER_ALERTS = "answer_alerts"
    MANAGE_USERS = "manage_users"
    MANAGE_MODELS = "manage_models"
    REPORT = "report"  # post readings and edge events


ABILITIES: dict[str, set[Ability]] = {
    Role.ADMIN: set(Ability),
    Role.MANAGER: {Ability.LOOK, Ability.IMPORT, Ability.SURVEY},
    Role.PLANNER: {Ability.LOOK, Ability.PLAN},
    Role.CREW: {Ability.LOOK, Ability.ANSWER_ALERTS},
    Role.VIEWER: {Ability.LOOK},
    Role.DEVICE: {Ability.REPORT},
}

# These reach past any district, so a user who is limited to districts has none of them.
NETWORK_WIDE = {Ability.IMPORT, Ability.MANAGE_USERS, Ability.MANAGE_MODELS}

DESCRIPTIONS = {
    Ability.LOOK: "See the map, records and plans, and export them",
    Ability.ANSWER_ALERTS: "Answer alerts, and carry out work orders",
    Ability.PLAN: "Make and approve plans, and edit their assumptions",
    Ability.SURVEY: "Upload surveys, review findings, and assign alerts",
    Ability.IMPORT: "Import networks and records, and edit scales and deduct curves",
    Ability.MANAGE_MODELS: "Manage detectors, calibration, rules and track limits",
    Ability.MANAGE_USERS: "Manage users, districts and tokens, and read the audit trail",
    Ability.REPORT: "Post readings and edge reports",
}

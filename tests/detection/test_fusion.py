from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from assets.registry import registered
from core import jobs
from crews.models import Alert
from detection.classes import ALL_CLASSES
from detection.fusion_table import table_in_use
from detection.models import Defect
from detection.vision.boxes import Findings
from detection.vision.card import Card, Recipe
from detection.vision.rules import USUAL, rulings, standing
from tests.samples import days_ago

HERE, FAR = [0.1, 0.1, 0.2, 0.2], [0.8, 0.8, 0.9, 0.9]
AT, UNDER = 0.25, 0.249
PAPER = replace(USUAL, per_image=True)


def seen(*boxes):
    """Each is a class, a score, and a box if it is not HERE."""
    return Findings(
        np.array([(*each, HERE)[2] for each in boxes]),
        np.array([each[1] for each in boxes]),
        np.array([ALL_CLASSES.index(each[0]) for each in boxes]),
    )


def first(*boxes, table=USUAL, unvalidated=()):
    card = Card(ALL_CLASSES, Recipe(), 0, unvalidated=list(unvalidated))
    return rulings(seen(*boxes), card, table)[0]


def outcome(ruling):
    return "void" if ruling.void else "review" if ruling.doubted else "stands"


PLATE, JOINT = ("fishplate", 0.9), ("joint", 0.9)


@pytest.mark.parametrize(
    ("finding", "context", "by_box", "per_image"),
    [
        ("defective_fastener", [], "stands", "stands"),
        ("defective_fastener", [("weld", 0.9), ("clamp", 0.9), JOINT], "stands", "stands"),
        ("surface_defect", [("weld", UNDER)], "stands", "stands"),
        ("surface_defect", [("weld", AT)], "review", "void"),
        ("surface_defect", [("weld", 0.9, FAR)], "stands", "void"),
        ("missing_nut", [], "void", "void"),
        ("missing_nut", [("fishplate", UNDER)], "void", "void"),
        ("missing_nut", [("fishplate", AT)], "stands", "stands"),
        ("missing_nut", [("fishplate", 0.9, FAR)], "void", "stands"),
        ("missing_nut", [PLATE, ("clamp", UNDER)], "stands", "stands"),
        ("missing_nut", [PLATE, ("clamp", AT)], "void", "void"),
        ("missing_nut", [PLATE, ("clamp", 0.9, FAR)], "stands", "void"),
        ("fishplate_failure", [("fishplate", UNDER)], "void", "void"),
        ("fishplate_failure", [("fishplate", AT)], "stands", "stands"),
        ("rail_break", [JOINT], "stands", "stands"),
        ("rail_break", [PLATE], "stands", "stands"),
        ("rail_break", [("joint", UNDER), PLATE], "stands", "stands"),
        ("rail_break", [("joint", AT), PLATE], "review", "void"),
        ("rail_break", [JOINT, ("fishplate", UNDER)], "stands", "stands"),
        ("rail_break", [JOINT, ("braid", UNDER)], "stands", "stands"),
        ("rail_break", [JOINT, ("braid", AT)], "review", "void"),
        ("rail_break", [JOINT, ("fishplate", 0.9, FAR)], "stands", "void"),
        ("rail_break", [(*JOINT, FAR), (*PLATE, FAR)], "stands", "void"),
        ("pothole", [("manhole", 0.4)], "void", "void"),
        ("pothole", [("manhole", 0.39)], "stands", "stands"),
        ("pothole", [("manhole", 0.9, FAR)], "stands", "void"),
    ],
)
def test_each_rule_on_each_side_of_its_threshold(finding, context, by_box, per_image):
    assert outcome(first((finding, 0.4), *context)) == by_box
    assert outcome(first((finding, 0.4), *context, table=PAPER)) == per_image


@pytest.mark.parametrize(("plate", "lower"), [(0.9, 0.6), (0.3, 0.3)])
def test_a_failed_fishplate_scores_the_lower_or_in_the_papers_mode_the_plates(plate, lower):
    boxes = ("fishplate_failure", 0.6), ("fishplate", plate)
    assert (first(*boxes).score, first(*boxes, table=PAPER).score) == (lower, plate)
    assert first(("missing_nut", 0.6), ("fishplate", plate), table=PAPER).score == 0.6


@pytest.mark.parametrize(("score", "flagged"), [(AT, True), (UNDER, False)])
def test_paint_flags_a_rail_finding_which_still_stands(score, flagged):
    ruling = first(("defective_fastener", 0.6), ("marking", score))
    assert (outcome(ruling), "already known" in ruling.rule) == ("stands", flagged)


@pytest.mark.parametrize("table", [USUAL, PAPER])
@pytest.mark.parametrize(
    ("boxes", "unvalidated"),
    [
        ([("missing_nut", 0.6), PLATE, ("clamp", 0.9)], "clamp"),
        ([("missing_nut", 0.6)], "fishplate"),
        ([("rail_break", 0.6), JOINT, ("braid", 0.9)], "braid"),
        ([("pothole", 0.6), ("manhole", 0.9)], "manhole"),
    ],
)
def test_an_unvalidated_class_only_sends_a_finding_to_review(table, boxes, unvalidated):
    assert outcome(first(*boxes, table=table, unvalidated=[unvalidated])) == "review"


def test_rules_by_box_never_raise_a_score_and_ignore_the_order_of_boxes():
    chance, card = np.random.default_rng(0), Card(ALL_CLASSES, Recipe(), 0)
    for _ in range(100):
        corner = chance.uniform(0, 0.5, (15, 2))
        boxes = np.hstack([corner, corner + 0.4])
        found = Findings(boxes, chance.random(15), chance.integers(len(ALL_CLASSES), size=15))
        judged, order = rulings(found, card, USUAL), chance.permutation(15)
        assert rulings(found[order], card, USUAL) == [judged[at] for at in order]
        assert all(each.score <= own for each, own in zip(judged, found.scores, strict=True))
        assert (np.diff(standing(found, card, USUAL).scores) <= 0).all()


def shown_form(client):
    rules = client.get("/models/fusion/").context["rules"]
    fields = [field for form in (rules.management_form, *rules) for field in form]
    return {field.html_name: field.value() for field in fields if field.value() is not None}


def test_an_admin_edits_adds_and_removes_rules_and_goes_back(signed_in):
    admin = signed_in("admin")
    assert admin.post("/models/fusion/", shown_form(admin)).status_code == 302
    assert table_in_use() == USUAL
    new = f"form-{len(USUAL.rules)}-"
    changes = {"form-0-DELETE": "on", "form-1-threshold": 0.6, "per_image": "on"}
    changes |= {f"{new}finding": "debris", f"{new}effect": "void", f"{new}context": "snow"}
    admin.post("/models/fusion/", shown_form(admin) | changes)
    table = table_in_use()
    assert outcome(first(("missing_nut", 0.9), ("fishplate", 0.5), table=table)) == "void"
    assert outcome(first(("debris", 0.9), ("snow", 0.5, FAR), table=table)) == "void"
    assert outcome(first(("surface_defect", 0.9), ("weld", 0.9), table=table)) == "stands"
    for wrong, why in (
        ({"form-0-effect": "support"}, "Only another source"),
        ({"form-0-alongside": "<b>"}, "no class &#x27;&lt;b&gt;"),
        ({"form-0-reach": 5}, "share of the frame"),
    ):
        assert why in admin.post("/models/fusion/", shown_form(admin) | wrong).text
    assert table_in_use() == table
    admin.post("/models/fusion/", {"reset": ""})
    assert table_in_use() == USUAL


@pytest.mark.parametrize(
    ("change", "supports"),
    [
        ({}, True),
        ({"score": 0.49}, False),
        ({"offset_m": 130}, False),
        ({"kind": "other"}, False),
        ({"date": days_ago(40)}, False),
    ],
)
def test_a_jolt_at_a_pothole_raises_its_score_once(camera, monkeypatch, change, supports):
    camera.drive([90, 94], [("pothole", 100, 0, 0.8)], score=0.3)
    defect = Defect.objects.get()
    jolt = {"segment_id": defect.segment_id, "offset_m": 108, "date": days_ago(3)}
    jolt |= {"kind": "pothole", "score": 0.5} | change
    monkeypatch.setitem(registered().evidence, "jolt", lambda segments: pd.DataFrame([jolt]))
    assert not Alert.objects.exists()
    for _ in range(2):
        with jobs.run_here():
            jobs.announce("evidence changed", segment_ids=[defect.segment_id])
    odds = 3 / 7 * np.exp(0.5 * supports)
    assert Defect.objects.get().score == pytest.approx(odds / (1 + odds), abs=1e-4)
    assert Alert.objects.exists() == supports

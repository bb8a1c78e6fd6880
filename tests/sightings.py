"""Drives along High Street with the boxes that a perfect detector would draw."""

from datetime import date

import numpy as np
from django.db import transaction

from assets.models import Segment
from core import jobs
from detection import defects, repairs
from detection.classes import CLASSES
from detection.findings import boxes_of
from detection.fusion_table import table_in_use
from detection.models import Frame, Survey
from detection.vision.boxes import Findings
from detection.vision.card import Card, Recipe
from detection.vision.ground import WINDSCREEN
from tests.samples import days_ago

ROAD_CLASSES = CLASSES["road"]
CARD = Card(ROAD_CLASSES, Recipe(), 0, unvalidated=["debris", "snow"])


def on_screen(camera, right_m, ahead_m, aspect=1):
    focal = 0.5 / np.tan(np.radians(camera.field_of_view) / 2)
    pitch = np.arctan((0.5 - camera.horizon) * aspect / focal)
    depth = ahead_m * np.cos(pitch) + camera.height_m * np.sin(pitch)
    below = camera.height_m * np.cos(pitch) - ahead_m * np.sin(pitch)
    return [0.5 + focal * right_m / depth, 0.5 + focal * below / depth / aspect]


def box_round(right_m, ahead_m, size_m, camera=WINDSCREEN, aspect=1):
    left, right = (
        on_screen(camera, right_m + side * size_m / 2, ahead_m, aspect)[0] for side in (-1, 1)
    )
    top, bottom = (on_screen(camera, 0, ahead_m + end * size_m / 2, aspect)[1] for end in (1, -1))
    return [left, top, right, bottom]


def vehicle_at(right_m, ahead_m, width_m=1.8):
    """Its back, which is as high as the camera."""
    left, bottom = on_screen(WINDSCREEN, right_m - width_m / 2, ahead_m)
    right, _ = on_screen(WINDSCREEN, right_m + width_m / 2, ahead_m)
    return np.clip([left, WINDSCREEN.horizon, right, bottom], 0, 1).tolist()


class Sightings:
    def drive(self, easts_m, things=(), *, days=1, error_m=0, side_m=0, score=0.6, vehicles=()):
        """Things are a class, metres east, metres south of the line, and a size.

        Vehicles are boxes that are in every frame.
        """
        survey = Survey.objects.create()
        direction = 1 if easts_m[-1] >= easts_m[0] else -1
        for east_m in easts_m:
            code, start_m = ("001", 0) if east_m + error_m < 400 else ("002", 400)
            Frame.objects.create(
                survey=survey,
                state=Frame.State.EXAMINED,
                date=date.fromisoformat(days_ago(days)),
                width=9,
                height=9,
                segment=Segment.objects.get(code=code),
                offset_m=east_m + error_m - start_m,
                direction=direction,
                side_m=side_m,
            )
        frames = list(survey.frames.order_by("pk"))
        self.examine(frames, easts_m, things, score=score, vehicles=vehicles)
        return frames

    def examine(self, frames, easts_m, things, *, score=0.6, vehicles=()):
        boxes = []
        for frame, east_m in zip(frames, easts_m, strict=True):
            seen = [
                (kind, box_round(frame.direction * south_m - frame.side_m, ahead_m, size_m))
                for kind, at_m, south_m, size_m in things
                if 3.4 <= (ahead_m := frame.direction * (at_m - east_m)) <= 14
            ]
            seen += [("vehicle", box) for box in vehicles]
            found = Findings(
                np.reshape([box for _, box in seen], (-1, 4)),
                np.full(len(seen), score),
                np.array([ROAD_CLASSES.index(kind) for kind, _ in seen], int),
            )
            Frame.objects.filter(pk=frame.pk).update(traces=[kind for kind, _ in seen])
            boxes += boxes_of(frame, found, CARD, table_in_use())
        with jobs.run_here(), transaction.atomic():
            defects.announce_sightings(defects.record(frames, boxes))
            repairs.finish_segments()

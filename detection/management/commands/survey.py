from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.db.models import Q

from assets.models import Mode
from core import jobs
from core.commands import ChainageCommand, Result
from core.errors import InputError
from detection import selectors, services
from detection.models import Survey


class Command(ChainageCommand):
    help = "Put geotagged photos on the network, find their defects, and update the segments."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, help="a folder, a zip or a photo")
        parser.add_argument("--mode", choices=Mode.values, default=Mode.ROAD.value)

    def run(self, options: dict[str, Any]) -> Result:
        with jobs.run_here(self.report):
            started = services.survey_path(options["path"], options["mode"], self.report)
        survey = selectors.counted(Survey.objects.filter(pk=started.pk)).get()
        unexamined = selectors.unused(survey).exclude(segment=None).values_list("name", "reason")
        rejected = selectors.rejections(survey)
        if not survey.frames.filter(~Q(file="") | Q(reason=services.SENT_BEFORE)).exists():
            raise InputError(
                f"No photo can be read. {rejected[0]['item']}: {rejected[0]['reason']}"
            )
        return {
            "survey": survey.pk,
            "frames": survey.frame_count,
            "placed": survey.placed,
            "defects": survey.defects,
            "unexamined": [{"item": name, "reason": reason} for name, reason in unexamined],
            "rejected": rejected,
        }

    def describe(self, result: Result) -> str:
        text = "{frames:,} files: {placed:,} placed, showing {defects:,} defects.".format(**result)
        if unexamined := result["unexamined"]:
            text += "\n{:,} not examined, such as {item}: {reason}".format(
                len(unexamined), **unexamined[0]
            )
        return text

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.db.models import Q

from assets.models import Mode
from core import jobs
from core.commands import ChainageCommand, Result
from core.errors import InputError
from detection import intake, selectors, services
from detection.footage import video
from detection.footage.found import Kind, files_in, nothing_readable
from detection.models import Survey
from detection.services import USUAL_SPACINGS_M

SETTINGS = ("camera", "clock_offset", "spacing_m")


class Command(ChainageCommand):
    help = "Put photos or video on the network, find their defects, and update the segments."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("path", type=Path, nargs="?", help="a folder, zip, photo or video")
        add("--mode", choices=Mode.values, default=Mode.ROAD.value)
        add("--track", type=Path, action="append", default=[], help="GPX, NMEA, or a table")
        add("--camera", help="a profile's name, such as windscreen, dashcam or roof")
        add("--clock-offset", help="to add to the camera's clock: 90, or --clock-offset=-2:00")
        spacing = "metres between a video's frames; by default {road:g}, or {rail:g} on rail"
        add(
            "--spacing",
            type=float,
            dest="spacing_m",
            metavar="METRES",
            help=spacing.format(**USUAL_SPACINGS_M),
        )
        add("--again", type=int, metavar="SURVEY", help="resume this survey, or run it afresh")

    def run(self, options: dict[str, Any]) -> Result:
        settings = {name: options[name] for name in SETTINGS if options[name] is not None}
        with jobs.run_here(self.report):
            if options["again"]:
                started = self._again(options, settings)
            elif options["path"]:
                started = services.survey_path(
                    options["path"],
                    options["mode"],
                    self.report,
                    tracks=options["track"],
                    **settings,
                )
            else:
                raise InputError("Name a folder, zip, photo or video.")
        survey = selectors.counted(Survey.objects.filter(pk=started.pk)).get()
        unexamined = selectors.unused(survey).exclude(segment=None).values_list("name", "reason")
        rejected = selectors.rejections(survey)
        read = ~Q(file="") | Q(reason=intake.SENT_BEFORE) | Q(upload__kind=Kind.VIDEO)
        if not survey.frames.filter(read).exclude(reason=video.DAMAGED).exists():
            raise nothing_readable(rejected)
        return {
            "survey": survey.pk,
            "frames": survey.frame_count,
            "placed": survey.placed,
            "defects": survey.defects,
            "clock": survey.clock,
            "unexamined": [{"item": name, "reason": reason} for name, reason in unexamined],
            "rejected": rejected,
        }

    def describe(self, result: Result) -> str:
        lines = [
            "Survey {survey}: {placed:,} of {frames:,} frames placed, "
            "showing {defects:,} defects.".format(**result)
        ]
        if clock := result["clock"]:
            lines.append(clock["note"])
            lines.append(
                f"To change it: chainage survey --again {result['survey']} --clock-offset=H:MM"
            )
        if unexamined := result["unexamined"]:
            lines.append(
                "{:,} not examined, such as {item}: {reason}".format(
                    len(unexamined), **unexamined[0]
                )
            )
        return "\n".join(lines)

    def _again(self, options: dict[str, Any], settings: dict[str, Any]) -> Survey:
        if not (survey := Survey.objects.filter(pk=options["again"]).first()):
            raise InputError(f"There is no survey {options['again']}.")
        guides = services.checked_guides(options["track"], survey.mode)
        services.cancel_survey(survey)  # its job may be one that a stopped command left
        survey.refresh_from_db()
        if options["path"]:
            with files_in(options["path"]) as found:
                services.add_all(survey, found, self.report)
        services.add_all(survey, guides, self.report)
        return services.submit_survey(survey, **settings)

"""Reads a survey's tracks and tables, and settles its camera's clock against them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from itertools import pairwise

import numpy as np
import pandas as pd

from core import files, jobs
from core.bulk import read_rows
from core.errors import InputError
from core.geometry import Floats
from detection import intake
from detection.footage import clocks, photos, video
from detection.footage.found import Kind
from detection.footage.guides import Guide, read_guide
from detection.footage.tracks import Track, epoch_seconds
from detection.models import Survey, Upload
from detection.vision.boxes import Pixels

SKETCH_POINTS = 2000
MOST_PAIRS = 150
LONGEST_PAIR_S, VIDEO_PAIR_S = 5, 0.2
THUMBNAIL_PX = 64

Clip = tuple[Upload, float, float]  # a video with no GPS, its start by its own clock, its seconds


def settle(lease: jobs.Lease, survey: Survey) -> Guide:
    guides, refused = [], []
    uploads = survey.uploads.filter(kind=Kind.TRACK).exclude(chunks=[]).order_by("pk")
    for upload in {each.name: each for each in uploads}.values():  # the latest of each name
        try:
            content = intake.as_found(upload).read()
            guides.append(read_guide(upload.name, content, survey.mode, survey.district_ids))
        except InputError as error:
            refused.append((upload, str(error)))
    guide = Guide.joined(guides)
    offset = guide.track and _offset(survey, guide, guide.track)
    survey.clock, survey.track = asdict(offset) if offset else None, []
    if guide.track:
        step = len(guide.track.seconds) // SKETCH_POINTS + 1
        survey.track = guide.track.positions[::step].round(6).tolist()
    with lease.batch("Reading tracks", 1, 1):
        survey.save(update_fields=["clock", "track"])
        for upload, reason in refused:
            intake.refuse(upload, reason)
    return guide


@contextmanager
def opened(upload: Upload) -> Iterator[video.Video]:
    with intake.as_found(upload).opened() as file, video.opened(file) as clip:
        yield clip


def rows_of(upload: Upload, clip: video.Video, guide: Guide) -> pd.DataFrame:
    return guide.rows_for_video(upload.name, clip.rate, alone=_is_only_video(upload))


def clock_of(upload: Upload, clip: video.Video, track: Track | None) -> float | None:
    """A survey's only video, if it has no clock, is taken to start with the track."""
    if clip.starts_at is None and track and _is_only_video(upload):
        return float(track.seconds[0])
    return clip.starts_at


def _is_only_video(upload: Upload) -> bool:
    return upload.survey.uploads.filter(kind=Kind.VIDEO).count() == 1


def _offset(survey: Survey, guide: Guide, track: Track) -> clocks.Offset | None:
    """None if nothing has to be found on the track."""
    timed = survey.frames.filter(video_s=None, camera_time__isnull=False).order_by("camera_time")
    stills = read_rows(timed, "name", "file", "camera_time", "satellite_time", "own_lat")
    stills["seconds"] = epoch_seconds(stills["camera_time"])
    errors = (epoch_seconds(stills["satellite_time"]) - stills["seconds"]).dropna()
    stills = stills.drop(guide.rows_for_photos(stills["name"]).index).query("own_lat.isna()")
    clips = list(_clips(survey, guide))
    times = np.concatenate(
        [stills["seconds"], *(start + np.arange(0, seconds + 1e-6) for _, start, seconds in clips)]
    )
    if not len(times):
        return None
    if survey.clock_offset_s is not None:
        return clocks.given(survey.clock_offset_s, times, track, "as was asked")
    if len(errors) and not clips and track.covers(times + errors.median()).any():
        return clocks.given(errors.median(), times, track, "as the photos with a GPS time show")
    return clocks.propose(times, track, lambda: _changes(stills, clips))


def _clips(survey: Survey, guide: Guide) -> Iterator[Clip]:
    for upload in survey.uploads.filter(kind=Kind.VIDEO).exclude(chunks=[]):
        # Sampling gives the reason for a video that cannot be read.
        with suppress(InputError), opened(upload) as clip:
            start = clock_of(upload, clip, guide.track)
            listed = rows_of(upload, clip, guide)
            if start is not None and listed.empty and not clip.gps():
                yield upload, start, clip.seconds


def _changes(stills: pd.DataFrame, clips: list[Clip]) -> Floats:
    pairs = []
    close = np.flatnonzero(np.diff(stills["seconds"]) <= LONGEST_PAIR_S)
    for at in close[:: len(close) // MOST_PAIRS + 1]:
        both = stills.iloc[at : at + 2]
        with suppress(InputError, files.UnreadableFileError):
            pictures = (photos.pixels(files.read(name), THUMBNAIL_PX) for name in both["file"])
            pairs.append((*both["seconds"], _change(*pictures)))
    step = max(1, sum(seconds for *_, seconds in clips) / MOST_PAIRS)
    for upload, start, seconds in clips:
        times = (np.arange(0, seconds - 1, step)[:, None] + [0, VIDEO_PAIR_S]).ravel()
        with suppress(InputError), opened(upload) as clip:
            seen = [(at, video.pixels(frame, THUMBNAIL_PX)) for at, frame in clip.frames_at(times)]
            pairs += [
                (start + first, start + second, _change(before, after))
                for (first, before), (second, after) in pairwise(seen)
                if second - first < 2 * VIDEO_PAIR_S
            ]
    return np.reshape(pairs, (-1, 3))


def _change(before: Pixels, after: Pixels) -> float:
    if before.shape != after.shape:
        return 255
    return float(np.abs(before.astype(np.int16) - after).mean())

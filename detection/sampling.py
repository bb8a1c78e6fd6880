"""Takes frames from a survey's videos by distance, so that waiting at a light adds nothing."""

import hashlib
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import islice

import av
import cv2
import numpy as np
import pandas as pd
from django.utils import timezone

from core import files, jobs
from core.errors import InputError
from core.geometry import Floats, steps_m
from core.threads import in_threads
from detection import defects, intake, timing
from detection.footage import photos, video
from detection.footage.found import Kind
from detection.footage.guides import Guide
from detection.footage.jpeg import as_jpeg
from detection.footage.tracks import Track
from detection.models import Frame, Survey, Upload

KEPT_PX, PANORAMA_KEPT_PX = 1280, 3840
QUALITY = 88
FRAMES_PER_COMMIT = 50
NO_POSITION = "It has no GPS position. Add a track or a table of chainages, and run it again."

Gps = tuple[Track, float]  # in a video's own seconds, and the true time at which it starts


def sample_videos(lease: jobs.Lease, survey: Survey, guide: Guide) -> None:
    cv2.setNumThreads(0)  # there is a thread for each core already
    for upload in survey.uploads.filter(kind=Kind.VIDEO).exclude(chunks=[]).order_by("pk"):
        try:
            if _sent_before(upload):
                with lease.batch("Sampling video", 0, 0):
                    intake.refuse(upload, intake.SENT_BEFORE)
                    intake.use_up(upload)
                continue
            with timing.opened(upload) as clip:
                _sample(lease, upload, clip, guide)
        except InputError as error:
            with lease.batch("Sampling video", 0, 0):
                intake.refuse(upload, str(error))


def _sent_before(upload: Upload) -> bool:
    """A video with frames that were never examined gets another chance."""
    if not upload.digest:
        with intake.as_found(upload).opened() as file:
            upload.digest = hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[call-overload]
        upload.save(update_fields=["digest"])
    return not upload.sampled_by and any(
        earlier.survey_id == upload.survey_id
        or (earlier.frames.exists() and not earlier.frames.exclude(state__in=intake.USED).exists())
        for earlier in Upload.objects.filter(digest=upload.digest, pk__lt=upload.pk)
    )


def _sample(lease: jobs.Lease, upload: Upload, clip: video.Video, guide: Guide) -> None:
    survey, own_gps = upload.survey, clip.gps()
    rows = timing.rows_of(upload, clip, guide)
    start, gps = timing.clock_of(upload, clip, guide.track), own_gps
    if rows["lat"].notna().any() and rows["segment_id"].isna().all():  # a log of its positions
        track = Track.of(rows["seconds"].to_numpy(), rows[["lon", "lat"]].to_numpy())
        gps, rows = (track, (rows["time"] - rows["seconds"]).median()), rows[:0]
    times = (
        _at_rows(survey, rows, clip) if len(rows) else _on_track(survey, clip, guide, gps, start)
    )
    wanted = hashlib.sha256(times.tobytes()).hexdigest()
    if upload.sampled_by != wanted:
        upload.sampled_by, upload.progress = wanted, 0
        with lease.batch("Sampling video", 0, len(times)):
            _drop_unreviewed(upload)
            upload.save()

    longest = PANORAMA_KEPT_PX if survey.camera and survey.camera.panoramic else KEPT_PX
    pictures = clip.frames_at(times[upload.progress :].tolist())
    frames = in_threads(lambda at: _frame(upload, at[0], at[1], longest, start, gps), pictures)
    for some in _batches(frames):
        upload.progress = int(np.searchsorted(times, some[-1].video_s or 0)) + 1
        with lease.batch("Sampling video", upload.progress, len(times)):
            intake.keep(survey, some)
            upload.save()
    upload.progress = len(times)
    with lease.batch("Sampling video", len(times), len(times)):
        upload.save()
        if own_gps:  # no other track or offset could change which frames are wanted
            intake.use_up(upload)


def _at_rows(survey: Survey, rows: pd.DataFrame, clip: video.Video) -> Floats:
    placed = rows[rows["lat"].notna() & (rows["seconds"] <= clip.seconds)]
    if placed.empty:
        raise InputError(rows["reason"].iloc[0] or "The table's rows are all past its end.")
    marks = np.r_[0, steps_m(placed[["lon", "lat"]].to_numpy()).cumsum()] / survey.spacing_m
    return placed["seconds"].to_numpy()[np.unique(marks.round(), return_index=True)[1]]


def _on_track(
    survey: Survey, clip: video.Video, guide: Guide, gps: Gps | None, start: float | None
) -> Floats:
    if gps:
        return gps[0].every(survey.spacing_m, 0, clip.seconds)
    if not guide.track:
        raise InputError(NO_POSITION)
    if start is None or not survey.clock:
        raise InputError("It does not say when it was taken. Survey it on its own, with its track.")
    start += survey.clock["seconds"]
    times = guide.track.every(survey.spacing_m, start, start + clip.seconds) - start
    if not survey.clock["applied"] or not len(times):
        raise InputError(off_the_track(survey))
    return times.round(3)


def off_the_track(survey: Survey) -> str:
    clock = survey.clock or {}
    if clock.get("applied"):
        return "It has no position: the track and its time do not overlap. Check the clock offset."
    return f"It has no position. {clock['note']}"


def _frame(
    upload: Upload,
    seconds: float,
    picture: av.VideoFrame,
    longest_px: int,
    start: float | None,
    gps: Gps | None,
) -> Frame:
    content = as_jpeg(image := video.pixels(picture, longest_px), QUALITY)
    frame = Frame(
        survey=upload.survey,
        upload=upload,
        video_s=seconds,
        name=video.frame_name(upload.name, seconds),
        date=timezone.localdate(),
        digest=video.frame_digest(upload.digest, picture),
        file=files.store(content),
        size=len(content),
        width=image.shape[1],
        height=image.shape[0],
        camera_time=None if start is None else datetime.fromtimestamp(start + seconds, UTC),
    )
    if gps and np.isfinite(position := gps[0].at(np.array(seconds))).all():
        frame.own_lon, frame.own_lat = position.tolist()
        if 0 < gps[1] < 2**32:
            frame.satellite_time = photos.believable(datetime.fromtimestamp(gps[1] + seconds, UTC))
    return frame


def _batches(frames: Iterator[Frame]) -> Iterator[list[Frame]]:
    """What came before a fault in the video is kept."""
    while True:
        some: list[Frame] = []
        try:
            some += islice(frames, FRAMES_PER_COMMIT)
        except (InputError, av.FFmpegError):
            yield from [some] * bool(some)
            raise
        if not some:
            return
        yield some


def _drop_unreviewed(upload: Upload) -> None:
    stale = upload.frames.exclude(detections__decided_at__isnull=False)
    defects.forget(list(stale.values_list("pk", flat=True)))
    for name in stale.exclude(file="").values_list("file", flat=True):
        files.discard(name)
    stale.delete()

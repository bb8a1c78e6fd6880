"""Gives each of a survey's frames its time, position and segment, or the reason for none."""

import numpy as np
import pandas as pd
from django.utils import timezone

from assets.network import REACH_M, load_network
from core import jobs
from core.bulk import among, read_rows, update_rows
from detection import defects, sampling, timing
from detection.footage.found import Kind
from detection.footage.guides import Guide
from detection.footage.tracks import epoch_seconds
from detection.intake import USED
from detection.matching import match
from detection.models import Frame, Survey

State = Frame.State
OWN = ("camera_time", "satellite_time", "own_lon", "own_lat", "compass", "is_panorama")
PLACE = ["segment_id", "offset_m", "direction", "yaw", "date"]
NO_GPS = "It has no GPS position. Turn on the camera's location, or add a track."
NO_TIME = "It has no GPS position, and no time by which to find it on the track."
YEAR_2001_S = 978_307_200  # an earlier time is a clock that was reset


def place_frames(lease: jobs.Lease, survey: Survey, guide: Guide) -> None:
    """Worked out afresh in every run. A frame that moves is examined again."""
    stored = survey.frames.exclude(file="").order_by("pk")
    more = ("upload_id", "video_s", "state", "reason", "reviewed")
    before = read_rows(stored, "id", "name", *OWN, *PLACE, *more)
    if before.empty:
        return
    frames = matched(survey, _located(survey, guide, before))
    frames["yaw"] = _yaws(survey, before, frames["heading"])
    days = frames["taken_at"].dt.tz_convert(timezone.get_current_timezone()).dt.tz_localize(None)
    frames["date"] = days.dt.normalize().fillna(before["date"]).astype(before["date"].dtype)

    placed = frames["segment_id"].notna()
    same = (frames[PLACE] == before[PLACE]).fillna(False) | (
        frames[PLACE].isna() & before[PLACE].isna()
    )
    settled = placed & same.all(axis=1) & before["state"].isin(USED)
    frames["state"] = before["state"].where(settled, np.where(placed, State.PLACED, State.REJECTED))
    frames["reason"] = frames["reason"].mask(placed, before["reason"].where(settled, ""))
    with lease.batch("Placing", len(frames), len(frames)):
        # Asked again inside the transaction: a later survey may have taken a frame over.
        ours = before["id"].isin(stored.values_list("pk", flat=True))
        update_rows(Frame, frames.assign(id=before["id"])[ours])
        lost = before["id"][ours & ~placed & before["segment_id"].notna()]
        defects.forget(lost.tolist())


def _located(survey: Survey, guide: Guide, own: pd.DataFrame) -> pd.DataFrame:
    """A table's word comes first, then the file's own GPS, then the track."""
    frames = pd.DataFrame({"lon": own["own_lon"], "lat": own["own_lat"], "reason": NO_GPS})
    clock = survey.clock or {}
    offset = clock["seconds"] if clock.get("applied") else survey.clock_offset_s or 0
    seconds = pd.Series(epoch_seconds(own["camera_time"]) + offset)
    if guide.track:
        lost = frames["lat"].isna()
        frames.loc[lost, "reason"] = NO_TIME
        if clock:
            frames.loc[lost & seconds.notna(), "reason"] = sampling.off_the_track(survey)
        if clock.get("applied"):
            frames.loc[lost, ["lon", "lat"]] = guide.track.at(seconds[lost].to_numpy())
    # The satellites' time comes in whole seconds, and can lag, so it gives only the clock's error.
    satellites = pd.Series(epoch_seconds(own["satellite_time"]))
    agree = (satellites - seconds).abs() < 2
    seconds = seconds.where(agree | satellites.isna(), satellites)

    rows = _table_rows(survey, guide, own)
    if len(guide.places):
        frames["reason"] = frames["reason"].replace(
            NO_GPS, "It has no GPS position, and no row in the table."
        )
    frames.loc[rows.index, ["lon", "lat", "reason"]] = rows[["lon", "lat", "reason"]]
    frames["reason"] = frames["reason"].replace("", "Its row in the table has no position.")
    seconds = rows["time"].reindex(own.index).fillna(seconds)
    believable = seconds.where(seconds.between(YEAR_2001_S, timezone.now().timestamp() + 86_400))
    return frames.assign(
        taken_at=pd.to_datetime((believable * 1000).round(), unit="ms", utc=True),
        seconds=seconds.fillna(own["video_s"]),
        known_id=rows["segment_id"],
        compass=own["compass"].mask(own["is_panorama"]),
        # Two cameras on one vehicle are two sequences.
        folder=own["name"].str.rpartition("/")[0],
        order=own["name"].str.replace(r"\d+", lambda digits: digits[0].zfill(12), regex=True),
    )


def _table_rows(survey: Survey, guide: Guide, own: pd.DataFrame) -> pd.DataFrame:
    parts = [guide.rows_for_photos(own["name"][own["video_s"].isna()])]
    videos = survey.uploads.filter(
        kind=Kind.VIDEO, pk__in=among(own["upload_id"].dropna().unique())
    )
    for upload in videos.exclude(chunks=[]) if len(guide.places) else ():
        with timing.opened(upload) as clip:
            rows = timing.rows_of(upload, clip, guide)
        seconds = own["video_s"][own["upload_id"] == upload.pk]
        parts.append(seconds.to_frame().join(rows.set_index("seconds"), "video_s", how="inner"))
    return pd.concat(parts)


def matched(survey: Survey, frames: pd.DataFrame) -> pd.DataFrame:
    """From positions, in the columns that `_located` gives, to places on the network."""
    located = frames.dropna(subset=["lon", "lat"]).sort_values(["folder", "seconds", "order"])
    placed = match(
        load_network(survey.district_ids),
        survey.mode,
        located[["lon", "lat"]].to_numpy(),
        *(located[name].to_numpy(float) for name in ("seconds", "compass", "known_id")),
    )
    frames = frames[["lon", "lat", "taken_at", "reason"]].join(
        placed.set_axis(located.index[placed.index])
    )
    frames.loc[located.index, "reason"] = (
        f"There is no {survey.mode} network nearby: it was taken over {REACH_M} m from any segment."
    )
    frames = frames.fillna({"direction": 1, "side_m": 0}).round({"offset_m": 2, "side_m": 2})
    return frames.astype({"segment_id": "Int64", "direction": "Int64"})


def _yaws(survey: Survey, own: pd.DataFrame, headings: pd.Series) -> pd.Series:
    """The way ahead in each panorama: by its compass if it has one, or else as it is mounted."""
    camera = survey.camera
    yaws = (headings - own["compass"].where(own["is_panorama"])).fillna(camera.yaw if camera else 0)
    yaws = (yaws.round() % 360).where(own["is_panorama"] | bool(camera and camera.panoramic))
    return yaws.mask(own["reviewed"], own["yaw"])  # a person's boxes are drawn on that view

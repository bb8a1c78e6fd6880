"""Files that say where footage was taken: tracks, and tables with a row for each frame."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import PurePath

import numpy as np
import pandas as pd

from assets.imports import locating
from assets.imports.options import Options
from assets.models import Segment
from core.bulk import among
from core.errors import InputError
from core.geometry import points_along
from core.memory import InMemory
from core.tables.columns import Columns, Field, Layout, expected_headers
from core.tables.reading import TABLE_SUFFIXES, read_table
from detection.footage import tracks
from detection.footage.tracks import Track

FIELDS = {
    "file": Field(also=("file_name", "filename", "image", "photo", "video")),
    "frame": Field(also=("frame_number", "frame_no")),
    "seconds": Field("", 0, 10**6, also=("second", "video_time")),
    "time": Field(also=("timestamp", "datetime", "date_time", "time_utc", "utc", "gps_time")),
    "date": Field(),
    **locating.FIELDS,
}
PLACE_COLUMNS = {
    "file": "str",
    **dict.fromkeys(("frame", "seconds", "time", "lon", "lat", "segment_id"), "float64"),
    "reason": "str",
}


def _no_places() -> pd.DataFrame:
    return pd.DataFrame(columns=list(PLACE_COLUMNS)).astype(PLACE_COLUMNS)


@dataclass(frozen=True)
class Guide:
    track: Track | None = None
    places: pd.DataFrame = field(default_factory=_no_places)

    @classmethod
    def joined(cls, guides: list["Guide"]) -> "Guide":
        """Where two tell of the same frame or moment, the later one holds."""
        own = [guide.track for guide in reversed(guides) if guide.track]
        places = pd.concat([_no_places(), *(guide.places for guide in guides)], ignore_index=True)
        places = places.drop_duplicates(["file", "frame", "seconds"], keep="last")
        return cls(Track.joined(own) if own else None, places)

    def rows_for_photos(self, names: pd.Series) -> pd.DataFrame:
        """Indexed as `names` is. A row gives a file's path, its name, or the number in it."""
        rows = self.places[self.places["seconds"].isna()]
        labels = rows["file"].mask(rows["file"] == "", rows["frame"].map("#{:.0f}".format))
        known = dict(zip(labels, rows.index, strict=True))

        def key(name: str) -> str | None:
            number = (f"#{digits}" for digits in re.findall(r"0*(\d+)\.\w+$", name))
            return next(filter(known.__contains__, [*_spellings(name), *number]), None)

        keys = names[: None if known else 0].map(key).dropna()
        found = rows.loc[keys.map(known)].set_axis(keys.index)
        shared = keys.duplicated(keep=False)
        found.loc[shared, ["lon", "lat", "segment_id"]] = np.nan
        found.loc[shared, "reason"] = "Several files have its name. Give folders in the table."
        return found

    def rows_for_video(self, name: str, rate: float, *, alone: bool) -> pd.DataFrame:
        """In order. Rows that name no file are for a survey's only video."""
        rows = self.places[self.places["file"].isin([*_spellings(name), *[""] * alone])]
        rows = rows.assign(seconds=rows["seconds"].fillna(rows["frame"] / rate))
        return rows.dropna(subset="seconds").sort_values("seconds").drop_duplicates("seconds")


def read_guide(name: str, content: bytes, mode: str, district_ids: tuple[int, ...] = ()) -> Guide:
    suffix = PurePath(name).suffix.lower()
    if suffix == ".gpx":
        return Guide(tracks.read_gpx(content))
    if suffix not in TABLE_SUFFIXES or tracks.is_nmea(content):
        return Guide(tracks.read_nmea(content))
    table = read_table(InMemory(PurePath(name).name, content), expected_headers(FIELDS, Layout()))
    columns = Columns(table, FIELDS, Layout(), item="row")
    names_frames = any(each in columns for each in ("file", "frame", "seconds"))
    is_track = "lat" in columns and "lon" in columns and ("time" in columns or "date" in columns)
    if not is_track and not (
        names_frames and any(c in columns for c in ("route", "segment", "lat"))
    ):
        raise InputError(
            "It is not a JPEG, PNG or HEIC photo, a video or a track. A table needs time, lat and "
            "lon; or file (or frame), with route and chainage or with lat and lon."
        )
    times = _times(columns)
    positions = pd.DataFrame({axis: columns.numbers(axis) for axis in ("lon", "lat")})
    positions = positions.mask((positions == 0).all(axis=1))
    if names_frames:
        places = _places(columns, positions.assign(time=times), mode, district_ids)
        timed = is_track and positions.notna().all(axis=1).to_numpy() & np.isfinite(times)
        return Guide(Track.of(times, positions.to_numpy()) if np.any(timed) else None, places)
    try:
        return Guide(Track.of(times, positions.to_numpy()))
    except InputError as error:
        example = "".join(" In {item}, {reason}.".format(**row) for row in columns.rejected[:1])
        raise InputError(f"{error}{example}") from error


def _times(columns: Columns) -> np.ndarray:
    """Loggers often put the day in one column and the time of day in another."""
    if "time" not in columns:
        return tracks.epoch_seconds(columns.times("date"))
    if "date" in columns:
        clock = columns.text("time")
        of_day = clock.str.match(r"\d\d?:\d\d")
        day = columns.text("date").str.removesuffix(" 00:00:00")
        columns.table[columns.headers["time"]] = clock.mask(of_day, day + " " + clock)
    return tracks.epoch_seconds(columns.times("time"))


def _places(
    columns: Columns, places: pd.DataFrame, mode: str, district_ids: tuple[int, ...]
) -> pd.DataFrame:
    frame = columns.text("frame")
    numbered = frame.str.fullmatch(r"\d{1,9}")
    file = columns.text("file") if "file" in columns else frame.mask(numbered, "")
    places = places.assign(
        file=file.str.replace("\\", "/").str.removeprefix("./").map(_folded),
        frame=frame.where(numbered).astype(float),
        seconds=columns.numbers("seconds"),
        segment_id=np.nan,
        reason="",
    )
    if "route" in columns and "from" in columns:
        columns.headers.pop("segment", None)  # chainage says where on it, too
    if "route" in columns or ("segment" in columns and "lat" not in columns):
        found = _on_segments(locating.locate(columns, Options(), mode, district_ids))
        places.loc[found.index, list(found)] = found
    for rejection in columns.rejected:
        if (row := int(rejection["item"].split()[1])) in places.index:
            reason = re.sub(r"\bfrom(?= '|$)", "chainage", rejection["reason"])
            places.loc[row, "reason"] = f"In row {row} of the table, {reason}."
    return places.astype(PLACE_COLUMNS)[list(PLACE_COLUMNS)]


def _on_segments(placed: pd.DataFrame) -> pd.DataFrame:
    several = placed.index.duplicated(keep=False)
    placed, unclear = placed[~several], placed.index[several].unique()
    found = pd.DataFrame(np.nan, placed.index.append(unclear), ["lon", "lat", "segment_id"])
    found["reason"] = "Its chainage is on a segment that has no line on the map."
    found.loc[unclear, "reason"] = "Its place is on more than one segment. Give chainage and track."
    mapped = Segment.objects.filter(pk__in=among(placed["segment_id"]), wkb__isnull=False)
    rows_on = placed.groupby("segment_id").groups
    for segment in mapped.only("wkb", "length_m").iterator():
        own = placed.loc[rows_on[segment.pk]]
        offsets = (own["start_share"] + own["end_share"]).to_numpy() / 2 * segment.length_m
        found.loc[own.index, ["lon", "lat"]] = points_along(segment.geometry, offsets)
        found.loc[own.index, ["segment_id", "reason"]] = segment.pk, ""
    return found


def _spellings(name: str) -> list[str]:
    """The longest first."""
    parts = _folded(name).split("/")
    tails = ["/".join(parts[at:]) for at in range(len(parts))]
    return [*tails, *(tail.rpartition(".")[0] for tail in tails if "." in tail)]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()  # macOS spells accents its own way

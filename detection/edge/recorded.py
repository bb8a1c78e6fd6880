"""Turns photos and videos into shots, placed by their own GPS, a track or the live receiver."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from django.core.exceptions import ImproperlyConfigured

from core.errors import InputError
from core.geometry import Floats
from detection.edge.receiver import Receiver
from detection.edge.shots import Position, Shot, Trail
from detection.edge.spool import Spool
from detection.edge.watching import File
from detection.footage import clocks, photos, video
from detection.footage.found import Kind, kind_of
from detection.footage.guides import Guide, read_guide
from detection.footage.tracks import Track

NO_GPS = "It has no GPS position. Turn on the camera's location, or give --gps."
NOT_COVERED = "The GPS gives no position for its time."
SAME_DAY_S = 86_400  # a photo that is older was copied in, and not taken where the vehicle is now


@dataclass
class Recordings:
    mode: str
    spacing_m: float
    spool: Spool
    refuse: Callable[[File, str], None]
    receiver: Receiver | None = None
    clock_offset_s: float | None = None  # once found, it holds for the drive
    skipped: int = 0
    _guides: dict[Path, tuple[str, Guide]] = field(default_factory=dict)
    _trail: Trail = field(default_factory=Trail)

    def bursts(self, files: list[File], *, alone: bool = False) -> Iterator[Iterable[Shot]]:
        """Each is wholly spooled before the next is asked for."""
        for file in files:
            if kind_of(file.name) == Kind.TRACK:
                try:
                    self.read_track(file.path)
                except (InputError, OSError) as error:
                    self.refuse(file, str(error))
        footage = [file for file in files if kind_of(file.name) != Kind.TRACK]
        new = sorted((f for f in footage if not self.spool.has_read(f.key)), key=_natural)
        self.skipped += len(footage) - len(new)
        guide = self._guide()
        yield self._photos([f for f in new if kind_of(f.name) != Kind.VIDEO], guide)
        for file in (file for file in new if kind_of(file.name) == Kind.VIDEO):
            faults: list[str] = []
            yield _until_fault(self._video(file, guide, alone=alone and len(footage) == 1), faults)
            if faults:
                self.refuse(file, faults[0])
            else:
                self.spool.note_read(file.key)

    def read_track(self, path: Path) -> None:
        """Again, if its logger has added to it."""
        file = File.at(path, path.name)
        if path not in self._guides or self._guides[path][0] != file.key:
            try:
                self._guides[path] = file.key, read_guide(path.name, file.found.read(), self.mode)
            except ImproperlyConfigured:  # there is no database to find a chainage in
                raise InputError(
                    "Only the server can place a table of chainages. Survey this footage there."
                ) from None

    def _guide(self) -> Guide:
        for path in self._guides:
            with suppress(InputError, OSError):  # caught half written; what was read before holds
                self.read_track(path)
        return Guide.joined([guide for _, guide in self._guides.values()])

    def _photos(self, files: list[File], guide: Guide) -> list[Shot]:
        read: list[tuple[File, Shot, float]] = []  # with the time by the camera's clock
        for file in files:
            try:
                read.append((file, *_photo(file)))
            except (InputError, OSError) as error:
                self.refuse(file, str(error))
        rows = guide.rows_for_photos(pd.Series([file.name for file, *_ in read], dtype="str"))
        for at, row in rows.dropna(subset=["lon", "lat"]).iterrows():
            read[at][1].position = row["lon"], row["lat"]
        if lost := [each for each in read if not each[1].position]:
            self._locate(lost, guide.track)

        shots = []
        for file, shot, _ in read:
            if file.young and not (shot.position and _is_whole(shot)):
                self.refuse(file, "")
                continue
            shot.spooled = (
                partial(self.spool.note_read, file.key) if shot.position else shot.spooled
            )
            shots.append(shot)
        shots.sort(key=lambda shot: shot.time)
        placed = [shot for shot in shots if shot.position]
        fixes = [(shot.time, *shot.position) for shot in placed if shot.position]
        for shot, path in zip(placed, self._trail.paths(fixes), strict=True):
            shot.path = path
        return shots

    def _locate(self, lost: list[tuple[File, Shot, float]], track: Track | None) -> None:
        written: Floats = np.array([file.written_at for file, *_ in lost])
        taken: Floats = np.array([clock for *_, clock in lost])
        times: Floats = np.where(np.isnan(taken), written, taken)
        why, error_s = NOT_COVERED, 0.0
        if self.receiver:
            track, error_s = self.receiver.track(), self.receiver.clock_error_s
            times = np.where(np.abs(taken - written - error_s) > SAME_DAY_S, np.nan, written)
        elif not track:
            why = NO_GPS
        else:
            try:
                times += self._offset_s(times, track)
            except InputError as error:
                track, why = None, str(error)
        positions = track.at(times) if track else np.full((len(lost), 2), np.nan)
        for (_, shot, _), at, position in zip(lost, times, positions, strict=True):
            shot.position, shot.why_lost = _known(position), why
            shot.time = float(at + error_s) if shot.position else shot.time

    def _offset_s(self, times: Floats, track: Track) -> float:
        if self.clock_offset_s is None:
            offset = clocks.propose(times, track, lambda: np.empty((0, 3)))
            if not offset.applied:
                raise InputError(f"It has no position. {offset.note}")
            self.clock_offset_s = offset.seconds
        return self.clock_offset_s

    def _video(self, file: File, guide: Guide, *, alone: bool) -> Iterator[Shot]:
        with file.found.opened() as content:
            digest = hashlib.file_digest(content, "sha256").hexdigest()  # type: ignore[call-overload]
            content.seek(0)
            with video.opened(content) as clip:
                track, start, true_start = self._on_track(file, clip, guide, alone=alone)
                times = track.every(self.spacing_m, start, start + clip.seconds)
                if not len(times):
                    raise InputError(NOT_COVERED)
                seconds = (times - start).round(3).tolist()
                positions = track.at(times).tolist()
                fixes = [
                    (true_start + at, lon, lat)
                    for at, (lon, lat) in zip(seconds, positions, strict=True)
                ]
                known = dict(
                    zip(seconds, zip(fixes, self._trail.paths(fixes), strict=True), strict=True)
                )
                for at, frame in clip.frames_at(seconds):
                    (time, lon, lat), path = known[at]
                    name, own = video.frame_name(file.name, at), video.frame_digest(digest, frame)
                    yield Shot(name, own, frame, time, (lon, lat), path=path)

    def _on_track(
        self, file: File, clip: video.Video, guide: Guide, *, alone: bool
    ) -> tuple[Track, float, float]:
        """The track, and when the video starts: by the track's clock, and truly."""
        began = file.written_at - clip.seconds
        if own := clip.gps():
            return own[0], 0, own[1] if 0 < own[1] < 2**32 else clip.starts_at or began
        if self.receiver and (track := self.receiver.track()):
            truly = began + self.receiver.clock_error_s
            if abs((clip.starts_at or truly) - truly) > SAME_DAY_S:
                raise InputError(NOT_COVERED)
            return track, began, truly
        if not guide.track:
            raise InputError(NOT_COVERED if self.receiver else NO_GPS)
        start = clip.starts_at or (float(guide.track.seconds[0]) if alone else began)
        start += self._offset_s(start + np.arange(0, clip.seconds + 1e-6), guide.track)
        return guide.track, start, start


def _until_fault(shots: Iterator[Shot], faults: list[str]) -> Iterator[Shot]:
    try:
        yield from shots
    except (InputError, OSError) as error:
        faults.append(str(error))


def _photo(file: File) -> tuple[Shot, float]:
    if kind_of(file.name) == Kind.ZIP:
        raise InputError("It is a zip. Unpack it, or survey it on the server.")
    facts = photos.read_facts(content := file.found.read())
    if facts.pose:
        raise InputError("It is a panorama. Survey it on the server.")
    clock = facts.satellite_time or facts.camera_time
    taken = photos.believable(clock)
    name = file.name.encode(errors="replace").decode()
    time = taken.timestamp() if taken else file.written_at
    shot = Shot(name, hashlib.sha256(content).hexdigest(), file.found, time, facts.position)
    shot.heading = facts.heading
    return shot, clock.timestamp() if clock else np.nan


def _is_whole(shot: Shot) -> bool:
    try:
        shot.pixels(1)
    except InputError:
        return False
    return True


def _known(position: Floats) -> Position | None:
    return (float(position[0]), float(position[1])) if np.isfinite(position).all() else None


def _natural(file: File) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), file.name)

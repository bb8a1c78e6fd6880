"""Reads photos: where and when they were taken, and their upright pixels."""

import io
import math
import struct
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from django.utils import timezone
from PIL import Image, ImageOps
from PIL.ExifTags import GPS, IFD, Base
from pillow_heif import register_heif_opener

from core import archives
from core.errors import InputError
from detection.vision.boxes import Pixels

FORMATS = ("JPEG", "PNG", "HEIF")
LARGEST_BYTES = 64 * 2**20
MOST_PIXELS = 150_000_000
DARKEST, FLATTEST = 25, 4  # mean and spread of grey levels, out of 255
SHOWN_PX = 1280
QUARTER_TURNS = (5, 6, 7, 8)

register_heif_opener()


@dataclass(frozen=True)
class Facts:
    width: int
    height: int
    position: tuple[float, float] | None  # longitude and latitude
    heading: float | None
    taken_at: datetime | None


@dataclass(frozen=True)
class Found:
    """A file in a folder or zip, not yet read."""

    name: str
    size: int
    fetch: Callable[[], bytes]

    def read(self) -> bytes:
        if self.size > LARGEST_BYTES:
            raise InputError(f"It is over the limit of {LARGEST_BYTES // 2**20} MB for a photo.")
        try:
            return self.fetch()
        except (OSError, *archives.ZIP_ERRORS) as error:
            raise InputError("It cannot be read: it is damaged or protected.") from error


@contextmanager
def files_in(path: Path) -> Iterator[list[Found]]:
    """The files of a folder, at any depth, or of a zip; or the one file."""
    path.stat()
    if path.is_dir():
        names = (each.relative_to(path) for each in sorted(path.rglob("*")) if each.is_file())
        found = [Found(str(n), (path / n).stat().st_size, (path / n).read_bytes) for n in names]
        yield _without_clutter(found, path)
    elif path.suffix.lower() == ".zip":
        with archives.opened(path) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            found = [Found(m.filename, m.file_size, partial(archive.read, m)) for m in members]
            yield _without_clutter(found, path)
    else:
        yield [Found(path.name, path.stat().st_size, path.read_bytes)]


def read_facts(content: bytes) -> Facts:
    with _opened(content) as image:
        exif = image.getexif()
        gps, turned = exif.get_ifd(IFD.GPSInfo), exif.get(Base.Orientation) in QUARTER_TURNS
        width, height = image.size[::-1] if turned else image.size
        taken_at = _time(gps, {**exif, **exif.get_ifd(IFD.Exif)})
        return Facts(width, height, _position(gps), _heading(gps), taken_at)


def upright(content: bytes, at_least_px: int) -> Image.Image:
    """A large JPEG is decoded at a fraction of its size, which is several times quicker."""
    with _opened(content) as image:
        image.draft("RGB", (at_least_px, at_least_px))
        return ImageOps.exif_transpose(image).convert("RGB")


def pixels(content: bytes, size_px: int) -> Pixels:
    image = upright(content, size_px)
    return np.asarray(image.reduce(max(1, min(image.size) // (2 * size_px))))


def why_unfit(image: Pixels) -> str:
    """A road that could not be seen must not pass for a sound one."""
    grey = image[::4, ::4].mean(axis=2)
    if grey.mean() < DARKEST:
        return "It is too dark to show the road."
    return "It is blank: the lens may have been covered." if grey.std() < FLATTEST else ""


def for_showing(content: bytes) -> bytes:
    """An upright JPEG of modest size, without the camera's metadata."""
    image, shown = upright(content, SHOWN_PX // 2), io.BytesIO()
    image.thumbnail((SHOWN_PX, SHOWN_PX))
    image.save(shown, "JPEG", quality=85)
    return shown.getvalue()


def _without_clutter(found: list[Found], path: Path) -> list[Found]:
    if wanted := [each for each in found if not archives.is_clutter(each.name)]:
        return wanted
    raise InputError(f"There are no files in {path}.")


@contextmanager
def _opened(content: bytes) -> Iterator[Image.Image]:
    too_large = f"It is over the limit of {MOST_PIXELS // 10**6} megapixels."
    try:
        with warnings.catch_warnings(action="ignore"):  # of odd EXIF, which most cameras write
            image = Image.open(io.BytesIO(content), formats=FORMATS)
        if image.width * image.height > MOST_PIXELS:
            raise InputError(too_large)
        with image:
            yield image
    except Image.UnidentifiedImageError as error:
        raise InputError("It is not a JPEG, PNG or HEIC photo.") from error
    except Image.DecompressionBombError as error:
        raise InputError(too_large) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error) as error:
        raise InputError("It is damaged or cut short. Copy it from the camera again.") from error


def _position(gps: dict[int, Any]) -> tuple[float, float] | None:
    def degrees(value: int, side: int, negative: str) -> float:
        size = sum(float(part) / 60**at for at, part in enumerate(gps[value]))
        return -size if negative in str(gps.get(side, "")).upper() else size

    with suppress(KeyError, TypeError, ValueError):
        lon = degrees(GPS.GPSLongitude, GPS.GPSLongitudeRef, "W")
        lat = degrees(GPS.GPSLatitude, GPS.GPSLatitudeRef, "S")
        # A receiver with no fix writes 0, 0.
        if abs(lon) <= 180 and abs(lat) <= 90 and (lon or lat):
            return lon, lat
    return None


def _heading(gps: dict[int, Any]) -> float | None:
    with suppress(TypeError, ValueError):
        heading = float(gps.get(GPS.GPSTrack, gps.get(GPS.GPSImgDirection, "")))
        return heading % 360 if math.isfinite(heading) else None
    return None


def _time(gps: dict[int, Any], tags: dict[int, Any]) -> datetime | None:
    """The satellites' time if there is one, since a camera's clock is often wrong."""
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        day = datetime.strptime(gps[GPS.GPSDateStamp], "%Y:%m:%d").replace(tzinfo=UTC)
        hours, minutes, seconds = map(float, gps[GPS.GPSTimeStamp])
        return _believable(day + timedelta(hours=hours, minutes=minutes, seconds=seconds))
    with suppress(AttributeError, TypeError, ValueError, OverflowError):
        clock = (tags.get(Base.DateTimeOriginal) or tags.get(Base.DateTime, "")).strip("\0 ")
        zone = tags.get(Base.OffsetTimeOriginal, "").strip("\0 :")
        moment = datetime.fromisoformat(clock.replace(":", "-", 2) + zone)
        return _believable(moment if moment.tzinfo else timezone.make_aware(moment))
    return None


def _believable(moment: datetime) -> datetime:
    """A flat battery resets a camera's clock to 1970, 1980 or 2000."""
    if moment.year <= 2000 or moment > timezone.now() + timedelta(days=1):
        raise ValueError(moment)
    return moment

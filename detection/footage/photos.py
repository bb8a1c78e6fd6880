"""Reads photos: where and when they were taken, and their upright pixels."""

import io
import math
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

import numpy as np
from django.utils import timezone
from PIL import Image, ImageOps
from PIL.ExifTags import GPS, IFD, Base
from pillow_heif import register_heif_opener

from core.errors import InputError
from detection.footage import panoramas
from detection.vision.boxes import Pixels

FORMATS = ("JPEG", "PNG", "HEIF")
MOST_PIXELS = 150_000_000
QUARTER_TURNS = (5, 6, 7, 8)
# Pillow raises whatever its parsers run into.
DAMAGE = (
    *(OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error),
    *(LookupError, TypeError, ArithmeticError),
)

register_heif_opener()
warnings.filterwarnings("ignore", module="PIL")  # of odd EXIF, which most cameras write


@dataclass(frozen=True)
class Facts:
    width: int
    height: int
    position: tuple[float, float] | None  # longitude and latitude
    heading: float | None
    satellite_time: datetime | None
    camera_time: datetime | None
    pose: panoramas.Pose | None  # only a panorama has one


def read_facts(content: bytes) -> Facts:
    with _opened(content) as image:
        exif = image.getexif()
        gps, turned = exif.get_ifd(IFD.GPSInfo), exif.get(Base.Orientation) in QUARTER_TURNS
        width, height = image.size[::-1] if turned else image.size
        return Facts(
            width,
            height,
            _position(gps),
            _degrees(gps.get(GPS.GPSTrack, gps.get(GPS.GPSImgDirection))),
            _satellite_time(gps),
            _camera_time({**exif, **exif.get_ifd(IFD.Exif)}),
            panoramas.pose_in(image.info.get("xmp"), _degrees(gps.get(GPS.GPSImgDirection))),
        )


def pixels(content: bytes, at_least_px: int, yaw: float | None = None) -> Pixels:
    """Upright, or with a `yaw` the view that way in a panorama.

    A large JPEG is decoded at a fraction of its size, which is several times quicker.
    """
    with _opened(content) as image:
        least = at_least_px * (1 if yaw is None else 2)
        image.draft("RGB", (least, least))
        pose = panoramas.pose_in(image.info.get("xmp"))
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode == "I;16":
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        whole = np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    return whole if yaw is None else panoramas.view(whole, pose or panoramas.Pose(), yaw)


def believable(moment: datetime | None) -> datetime | None:
    """A flat battery resets a camera's clock to 1970, 1980 or 2000."""
    if moment and moment.year > 2000 and moment < timezone.now() + timedelta(days=1):
        return moment
    return None


@contextmanager
def _opened(content: bytes) -> Iterator[Image.Image]:
    too_large = f"It is over the limit of {MOST_PIXELS // 10**6} megapixels."
    try:
        with Image.open(io.BytesIO(content), formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise InputError(too_large)
            yield image
    except Image.UnidentifiedImageError as error:
        raise InputError("It is not a JPEG, PNG or HEIC photo, a video or a track.") from error
    except Image.DecompressionBombError as error:
        raise InputError(too_large) from error
    except DAMAGE as error:
        raise InputError("It is truncated or damaged. Copy it from the camera again.") from error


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


def _degrees(value: Any) -> float | None:
    with suppress(TypeError, ValueError):
        return float(value) % 360 if math.isfinite(float(value)) else None
    return None


def _satellite_time(gps: dict[int, Any]) -> datetime | None:
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        day = datetime.strptime(gps[GPS.GPSDateStamp], "%Y:%m:%d").replace(tzinfo=UTC)
        hours, minutes, seconds = map(float, gps[GPS.GPSTimeStamp])
        return believable(day + timedelta(hours=hours, minutes=minutes, seconds=seconds))
    return None


def _camera_time(tags: dict[int, Any]) -> datetime | None:
    with suppress(AttributeError, TypeError, ValueError, OverflowError):
        clock = (tags.get(Base.DateTimeOriginal) or tags.get(Base.DateTime, "")).strip("\0 ")
        part = tags.get(Base.SubsecTimeOriginal, "").strip("\0 ")
        zone = tags.get(Base.OffsetTimeOriginal, "").strip("\0 :")
        fraction = f".{part}" if part.isdigit() else ""
        moment = datetime.fromisoformat(clock.replace(":", "-", 2) + fraction + zone)
        if 1900 < moment.year < 2200:
            return moment if moment.tzinfo else timezone.make_aware(moment)
    return None

"""Takes a survey's files in, whole or in chunks. Each is encrypted as it arrives."""

import hashlib
from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from core import files, jobs
from core.errors import InputError
from detection.footage import photos
from detection.footage.found import Found, Kind, check_usable, kind_of, unzipped
from detection.models import Frame, Survey, Upload

CHUNK_BYTES = 8 * 2**20
LARGEST_CHUNK_BYTES = 32 * 2**20
FILES_PER_COMMIT = 100
ABANDONED_AFTER = timedelta(days=7)
MOST_FRAMES = 200_000
SENT_BEFORE = "It has been sent before. To place or examine it afresh, run that survey again."
USED = (Frame.State.EXAMINED, Frame.State.UNFIT)

Stored = Frame | Upload


class WrongOffsetError(Exception):
    """A chunk does not carry on from what has been received."""


def add_files(survey: Survey, found: Sequence[Found]) -> list[Stored]:
    """A file that is no use gets a frame that says why."""
    _check_open(survey)
    stored = [store(survey, each) for each in found]
    with transaction.atomic():
        _check_open(Survey.objects.select_for_update().get(pk=survey.pk))
        return keep(survey, stored)


@transaction.atomic
def begin_upload(survey: Survey, name: str, size: int) -> Upload:
    """Asked again, it gives the same upload, with how much of it has been received.

    One that could be of no use counts as received, so that it is not sent and stops nothing.
    """
    _check_open(Survey.objects.select_for_update().get(pk=survey.pk))
    upload = survey.uploads.filter(name=name, size=size).last()
    # A corrected track may have the same name and size as the one that it replaces.
    if not upload or (upload.kind == Kind.TRACK and upload.received == size):
        upload = Upload(survey=survey, name=name, size=size, kind=kind_of(name))
        try:
            check_usable(name, size)
        except InputError as error:
            upload.received = size
            keep(survey, [_refused(survey, name, size, str(error))])
        upload.save()
    return upload


def add_chunk(upload: Upload, offset: int, content: bytes) -> Upload:
    if not 0 < len(content) <= min(LARGEST_CHUNK_BYTES, upload.size - offset):
        limit = LARGEST_CHUNK_BYTES // 2**20
        raise InputError(f"A chunk is 1 byte to {limit} MB, and ends within its file.")
    name = files.store(content)
    with transaction.atomic():
        upload = Upload.objects.select_for_update().get(pk=upload.pk)
        if offset == upload.received:
            upload.chunks.append((name, len(content)))
            upload.received += len(content)
            upload.save()
            return upload
    files.discard(name)
    raise WrongOffsetError


def drop_abandoned_chunks() -> None:
    """Sending such a file again starts from its beginning."""
    unfinished = Upload.objects.filter(received__gt=0, received__lt=F("size"))
    for upload in unfinished:
        if upload.chunks and files.age(upload.chunks[-1][0]) > ABANDONED_AFTER:
            with transaction.atomic():
                if unfinished.filter(pk=upload.pk, received=upload.received).update(
                    received=0, chunks=[]
                ):
                    _discard_chunks(upload)


def unpack(lease: jobs.Lease, survey: Survey) -> None:
    """Turn the zips, and any photos that came in chunks, into frames."""
    for upload in survey.uploads.filter(kind__in=[Kind.ZIP, Kind.PHOTO]).exclude(chunks=[]):
        try:
            if upload.kind == Kind.PHOTO:
                _take(lease, upload, [as_found(upload)])
                continue
            with unzipped(as_found(upload)) as members:
                _take(lease, upload, members)
        except InputError as error:
            with lease.batch("Unpacking", 0, 0):
                refuse(upload, str(error))


def as_found(upload: Upload) -> Found:
    if upload.received < upload.size:
        share = upload.received / upload.size
        raise InputError(f"Only {share:.0%} of it has arrived. Send it again to carry on.")
    return Found(upload.name, upload.size, partial(files.joined, upload.chunks))


def refuse(upload: Upload, reason: str) -> None:
    """The upload is kept, and the next run tries it again."""
    refused = _refused(upload.survey, upload.name, upload.size, reason)
    refused.upload = upload
    refused.save()


def use_up(upload: Upload) -> None:
    _discard_chunks(upload)
    upload.save()


def store(survey: Survey, found: Found) -> Stored:
    """The slow half of taking a file in. It writes no rows."""
    name = found.name.encode(errors="replace").decode().replace("\0", "")
    try:
        if found.kind == Kind.PHOTO:
            return _photo(survey, name, found.read())
        upload, digest = Upload(survey=survey, name=name, kind=found.kind), hashlib.sha256()
        for chunk in found.pieces(CHUNK_BYTES):
            upload.chunks.append((files.store(chunk), len(chunk)))
            digest.update(chunk)
        upload.size = upload.received = sum(size for _, size in upload.chunks)
        upload.digest = digest.hexdigest()
        return upload
    except InputError as error:
        return _refused(survey, name, found.size, str(error))


def keep(survey: Survey, stored: Sequence[Stored]) -> list[Stored]:
    """Write the rows. The same footage counts once."""
    if survey.frames.count() + len(stored) > MOST_FRAMES:
        raise InputError(f"A survey holds at most {MOST_FRAMES:,} frames.")
    digests = [each.digest for each in stored if each.digest]
    known = {frame.digest: frame for frame in Frame.objects.filter(digest__in=digests)}
    kept: list[Stored] = []
    for each in stored:
        if isinstance(each, Upload):
            kept.append(_kept_upload(each))
        elif each.file and (earlier := known.setdefault(each.digest, each)) is not each:
            files.discard(each.file)
            kept.append(_sent_again(earlier, each))
        else:
            kept.append(each)
    # A retry repeats its refusals, and a file sent again may be whole this time.
    names = [each.name for each in kept if isinstance(each, Frame)]
    survey.frames.filter(file="", name__in=names).delete()
    new = {id(each): each for each in kept if isinstance(each, Frame) and not each.pk}
    Frame.objects.bulk_create(new.values())
    return kept


def _take(lease: jobs.Lease, upload: Upload, found: list[Found]) -> None:
    survey, nested = upload.survey, "It is a zip inside a zip. Unpack it, and send what it holds."
    for start in range(upload.progress, len(found), FILES_PER_COMMIT):
        stored = [
            _refused(survey, each.name, each.size, nested)
            if each.kind == Kind.ZIP
            else store(survey, each)
            for each in found[start : start + FILES_PER_COMMIT]
        ]
        upload.progress = start + len(stored)
        with lease.batch("Unpacking", upload.progress, len(found)):
            keep(survey, stored)
            upload.save()
            if upload.progress == len(found):
                use_up(upload)


def _photo(survey: Survey, name: str, content: bytes) -> Frame:
    facts = photos.read_facts(content)
    lon, lat = facts.position or (None, None)
    return Frame(
        survey=survey,
        name=name,
        date=timezone.localdate(),
        digest=hashlib.sha256(content).hexdigest(),
        file=files.store(content),
        size=len(content),
        width=facts.width,
        height=facts.height,
        camera_time=facts.camera_time,
        satellite_time=facts.satellite_time,
        own_lon=lon,
        own_lat=lat,
        compass=facts.pose.heading if facts.pose else facts.heading,
        is_panorama=facts.pose is not None,
    )


def _refused(survey: Survey, name: str, size: int, reason: str) -> Frame:
    state, today = Frame.State.REJECTED, timezone.localdate()
    return Frame(survey=survey, name=name, size=size, date=today, state=state, reason=reason)


def _kept_upload(upload: Upload) -> Upload:
    earlier = upload.survey.uploads.filter(name=upload.name).last()
    if earlier and earlier.digest == upload.digest:
        _discard_chunks(upload)
        return earlier
    upload.save()
    return upload


def _discard_chunks(upload: Upload) -> None:
    for name, _ in upload.chunks:
        files.discard(name)
    upload.chunks = []


def _sent_again(earlier: Frame, frame: Frame) -> Frame:
    """One that never got as far as being examined gets another chance, in the new survey."""
    ours = earlier.survey_id == frame.survey_id
    if ours and earlier.name == frame.name:  # a client's retry
        return earlier
    if ours or earlier.state in USED:
        return _refused(frame.survey, frame.name, frame.size, SENT_BEFORE)
    earlier.survey, earlier.name, earlier.upload = frame.survey, frame.name, frame.upload
    earlier.state, earlier.reason = Frame.State.NEW, ""
    earlier.save()
    return earlier


def _check_open(survey: Survey) -> None:
    if survey.busy:
        raise InputError("This survey is running. Add files once it has finished, or cancel it.")

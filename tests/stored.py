"""What lies in the store, whether that is a folder or a bucket."""

import shutil

from django.conf import settings
from django.core.files.storage import default_storage


def sealed_files():
    """By name, as they are kept."""
    if not settings.S3_BUCKET:
        paths = settings.MEDIA_ROOT.glob("*/*")
        return {str(path.relative_to(settings.MEDIA_ROOT)): path.read_bytes() for path in paths}
    return {each.key.partition("/")[2]: each.get()["Body"].read() for each in _objects()}


def empty_the_store():
    if settings.S3_BUCKET:
        _objects().delete()
    shutil.rmtree(settings.MEDIA_ROOT, ignore_errors=True)


def _objects():
    return default_storage.bucket.objects.filter(Prefix=f"{default_storage.location}/")

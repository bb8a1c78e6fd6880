"""Stored files in an S3 bucket."""

from django.core.files.base import ContentFile, File
from storages.backends.s3 import S3Storage


class Bucket(S3Storage):
    """Ours are read and written whole. That takes one request, where the library makes three."""

    def _open(self, name: str, mode: str = "rb") -> File:
        client = self.bucket.meta.client
        try:
            found = client.get_object(Bucket=self.bucket_name, Key=self._normalize_name(name))
        except client.exceptions.NoSuchKey as error:
            raise FileNotFoundError(name) from error
        return ContentFile(found["Body"].read(), name)

    def _save(self, name: str, content: File) -> str:
        key, body = self._normalize_name(name), b"".join(content.chunks(2**24))
        self.bucket.meta.client.put_object(Bucket=self.bucket_name, Key=key, Body=body)
        return name

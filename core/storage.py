"""The folder that files are kept in, when they are not on S3."""

import os
import uuid
from pathlib import Path

from django.core.files import File
from django.core.files.storage import FileSystemStorage

DRAFT = ".draft"


class Folder(FileSystemStorage):
    """As on S3, saving replaces a file, and nobody ever sees half of one."""

    def get_available_name(self, name: str, max_length: int | None = None) -> str:
        return name

    def _save(self, name: str, content: File) -> str:
        path = Path(self.path(name))
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(uuid.uuid4().hex + DRAFT)
        try:
            with draft.open("wb") as file:
                file.writelines(content.chunks(2**24))
                if path.exists():  # a power cut must not cost the copy that was there
                    file.flush()
                    os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        return name

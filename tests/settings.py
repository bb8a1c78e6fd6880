import atexit
import os
import shutil
import tempfile
import uuid

from tests import services

for name in os.environ.keys() - services.without_settings(os.environ).keys():
    del os.environ[name]
if services.available():
    os.environ |= services.settings_for(f"suite_{uuid.uuid4().hex}", os.environ[services.REDIS])
os.environ["CHAINAGE_HOME"] = tempfile.mkdtemp(prefix="chainage-tests-")
os.environ["CHAINAGE_BASEMAP"] = ""
atexit.register(shutil.rmtree, os.environ["CHAINAGE_HOME"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES, HOME  # noqa: E402

if not services.available():
    DATABASES["default"]["TEST"] = {"NAME": str(HOME / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Tests that run at once share a Redis, and each empties the cache.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}

import atexit
import os
import shutil
import tempfile

os.environ["CHAINAGE_HOME"] = tempfile.mkdtemp(prefix="chainage-tests-")
os.environ["CHAINAGE_BASEMAP"] = ""
atexit.register(shutil.rmtree, os.environ["CHAINAGE_HOME"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES, HOME  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["TEST"] = {"NAME": str(HOME / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

"""Every list page and API list, on a network and on one 100 times as large.

python -m benchmarks.lists [FOLDER]

The networks are kept in FOLDER, if one is given, and used again.
"""

import io
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIZES = (2_000, 200_000)
ROUNDS = 7


def measure(count: int) -> dict[str, tuple[float, int]]:
    """The least time, and the queries, of each list, for an admin and for one of a district."""
    import django

    django.setup()
    from django.conf import settings
    from django.core.management import call_command
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from accounts.models import User
    from tests import crowd

    def chainage(*arguments: object) -> None:
        call_command(*map(str, arguments), stdout=io.StringIO())

    if not (filled := settings.HOME / "filled").exists():
        chainage("add_user", "anywhere", "--role", "admin")
        crowd.fill(chainage, count, settings.HOME)
        chainage("add_user", "east", "--role", "admin", "--district", "East")
        filled.touch()
    chainage("assume")  # any command migrates a folder that was kept
    found = {}
    for user in User.objects.order_by("pk"):
        (client := Client(headers={"host": "localhost"})).force_login(user)
        for url in crowd.list_urls():
            with CaptureQueriesContext(connection) as queries:
                if client.get(url).status_code != 200:
                    continue
                asked, times = len(queries), []
            while len(times) < ROUNDS and sum(times) < 1:
                started = time.perf_counter()
                client.get(url)
                times.append(time.perf_counter() - started)
            name = re.sub(r"=-?\d+\.\d+", "=X", url)  # a position differs with the network
            found[f"`{name}` | {user.username}"] = (1000 * min(times), asked)
    return found


def main(folder: Path) -> None:
    columns = []
    for count in SIZES:
        own = {
            "CHAINAGE_HOME": str(folder / str(count)),
            "DJANGO_SETTINGS_MODULE": "config.settings",
        }
        command = [sys.executable, "-m", "benchmarks.lists", "--measure", str(count)]
        columns.append(json.loads(subprocess.check_output(command, env=os.environ | own)))
    small, large = columns
    print("| list | user | {:,} segments, ms | {:,}, ms | ratio | queries |".format(*SIZES))
    print("|---|---|--:|--:|--:|--:|")
    for name in sorted(small, key=lambda each: small[each][0] / large[each][0]):
        (quick, few), (slow, many) = small[name], large[name]
        print(f"| {name} | {quick:.1f} | {slow:.1f} | {slow / quick:.2f} | {few}, {many} |")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        print(json.dumps(measure(int(sys.argv[2]))))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(sys.argv[1] if sys.argv[1:] else scratch))

"""Backup, restore and key rotation at two sizes, beside copying the data folder.

python -m benchmarks.backups
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.installation import COMMAND, Installation

SIZES = ((10_000, 100), (100_000, 1000))  # segments, and photos
PHOTO_BYTES = 2**20
STORE = """
import os, sys, django
django.setup()
from core import files
for _ in range(int(sys.argv[1])):
    files.store(os.urandom(int(sys.argv[2])))
"""


def cost(here: Installation, *command: object) -> str:
    """Seconds, and peak memory."""
    started, quiet = (
        time.perf_counter(),
        {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL},
    )
    process = subprocess.Popen([*map(str, command)], env=here.env, cwd=here.folder, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return f"{time.perf_counter() - started:.1f} s, {usage.ru_maxrss / 1024:.0f} MB"


def measure(here: Installation, segments: int, photos: int) -> None:
    rows = "".join(f"s{n},{100 + n % 400},{n % 100},2024-05-01\n" for n in range(segments))
    (here.folder / "network.csv").write_text("id,length,pci,inspected\n" + rows)
    here.run("import_network", "network.csv")
    env = here.env | {"DJANGO_SETTINGS_MODULE": "config.settings"}
    subprocess.run(
        [sys.executable, "-c", STORE, str(photos), str(PHOTO_BYTES)], env=env, check=True
    )
    here.env["CHAINAGE_BACKUP_PASSPHRASE"] = "benchmark"
    copy = cost(here, "sh", "-c", "tar cf all.tar home && sync all.tar").partition(",")[0]
    backup = cost(here, *COMMAND, "backup", "--out", "all.backup")
    rotation = cost(here, *COMMAND, "rotate_keys")
    here.env["CHAINAGE_HOME"] = str(here.folder / "restored")
    restore = cost(here, *COMMAND, "restore", "all.backup")
    print(f"| {segments:,} | {photos:,} | {copy} | {backup} | {restore} | {rotation} |", flush=True)


def main() -> None:
    print("| segments | 1 MB files | `tar` | `backup` | `restore` | `rotate_keys` |")
    print("|---|---|---|---|---|---|")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as name, Installation(Path(name)) as here:
            measure(here, *size)


if __name__ == "__main__":
    main()

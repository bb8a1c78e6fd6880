"""Makes a small data folder of today's format, which every later version has to open.

python -m tests.kept.make

Its data is simulated, and its keys and token protect nothing. Leave the earlier ones as they are.
"""

import json
import sqlite3
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

from tests.installation import Installation
from tests.samples import drive, geojson, read_csv, town_features


def anonymous(member):
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


def main():
    with tempfile.TemporaryDirectory() as name, Installation(folder := Path(name)) as here:
        geojson(folder / "town.geojson", town_features())
        (folder / "pci.csv").write_text("segment,date,pci\n001,2024-05-01,61\n")
        (folder / "strain.csv").write_text("time,segment,strain\n2025-01-01 10:00,001,5\n")
        drive(folder / "drive", [50], ["pothole"])
        here.run("import_network", "town.geojson")
        here.run("import_table", "condition", "pci.csv")
        here.run("import_table", "sensor", "strain.csv")
        here.run("survey", "drive")
        here.run("plan", "--years", 3, "--budget", 500_000, "--out", "plan.csv")
        here.run("approve_plan", 1)
        token = here.run("add_user", "kept", "--role", "manager")["token"]
        here.run("export", "segments", "--out", "segments.csv")
        home = folder / "home"
        facts = {
            "token": token,
            "files": len([*home.glob("files/??/*")]),
            "segments": read_csv(folder / "segments.csv")[["id", "name", "pci"]].to_csv(),
            "plan": read_csv(folder / "plan.csv")[["segment", "year", "treatment"]].to_csv(),
        }
        (folder / "facts.json").write_text(json.dumps(facts, indent=2))
        with closing(sqlite3.connect(home / "chainage.sqlite3")) as database:
            database.execute("VACUUM")
            (count,) = database.execute("SELECT count(*) FROM django_migrations").fetchone()
        parts = ["facts.json", "home/chainage.sqlite3", "home/keys", "home/files"]
        here.env["CHAINAGE_BACKUP_PASSPHRASE"] = "kept"
        if here.attempt("backup", "--out", "kept.backup").returncode == 0:  # the first had none
            parts.append("kept.backup")
        kept = Path(__file__).with_name(f"after-{count}-migrations.tar.xz")
        with tarfile.open(kept, "w:xz") as archive:
            for part in parts:
                archive.add(folder / part, part, filter=anonymous)
        print(kept)


if __name__ == "__main__":
    main()

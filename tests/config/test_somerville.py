import subprocess
import sys

from tests.samples import NETWORKS, SHARED, needs_shared, read_csv


@needs_shared
def test_real_photos_on_a_real_town_end_in_a_plan(chainage):
    network, photos = NETWORKS / "somerville_pci_2015.zip", SHARED / "data/road-damage/images/val"
    subprocess.run(
        [sys.executable, SHARED / "tools/make_survey.py", network, photos, "drive"], check=True
    )
    columns = ["--column", "pci=OCI", "--column", "inspected=Inspection"]
    imported = chainage("import_network", network, "--id", "ID", *columns)
    assert (imported["segments"], imported["ratings"], len(imported["rejected"])) == (567, 567, 2)
    chainage("forecast", "--years", 10, "--out", "before.csv")

    assert chainage("survey", "drive")["defects"] > 100
    chainage("export", "frames", "--out", "frames.csv")
    truth, placed = (
        read_csv(f).set_index("file")["segment"] for f in ("drive.truth.csv", "frames.csv")
    )
    assert (placed.reindex(truth.index) == truth).mean() >= 0.95

    chainage("forecast", "--years", 10, "--out", "after.csv")
    before, after = (
        read_csv(f"{when}.csv").groupby("segment")[["degradation", "low"]].first()
        for when in ("before", "after")
    )
    assert set(before.index[(before != after).any(axis=1)]) == set(placed)

    plan = chainage("plan", "--years", 5, "--budget", 2_000_000, "--out", "plan.csv")
    assert all(1_900_000 < spend <= 2_000_000 for spend in plan["spend"])
    assert plan["objective"] < min(plan["baselines"].values())

import time

import pytest

from core.database import DISK_FULL
from tests.installation import Installation, eventually
from tests.trials import JOBS, Trial, differences, small_disk, write_inputs


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    return write_inputs(tmp_path_factory.mktemp("inputs"))


@pytest.fixture(scope="module")
def undisturbed(inputs, tmp_path_factory, migrated):
    with Installation(tmp_path_factory.mktemp("undisturbed"), copy_of=migrated) as here:
        trial = Trial(here, inputs)
        return {job: trial.do(job) for job in JOBS}, trial.results()


def test_killed_processes_change_no_result(installation, inputs, undisturbed):
    (seconds, expected), trial = undisturbed, Trial(installation, inputs)
    first = "Redis" if installation.grown else "worker"
    for job, victim in zip(JOBS, (first, "web", "worker"), strict=True):
        trial.do(job, [(victim, seconds[job] / 5)])
    assert len(trial.kills) == 3
    assert (differences(trial.results(), expected), trial.errors) == ([], [])


@pytest.mark.one_machine
def test_a_full_disk_gives_a_clear_error_and_leaves_nothing_half_applied(
    tmp_path, inputs, undisturbed
):
    with small_disk(tmp_path / "home") as fill, Installation(tmp_path) as here:
        if not fill:
            pytest.skip("needs the right to mount a small file system")
        trial = Trial(here, inputs)
        ballast = fill()  # while its workers are starting
        refused = here.attempt("import_network", inputs / "town.geojson")
        assert (refused.returncode, "Traceback" in refused.stderr) == (1, False)
        assert "disk is full" in refused.stderr
        ballast.unlink()
        assert trial.get("segments/").json()["results"] == []

        trial.do("import")
        path = trial.upload_survey()
        ballast = fill(leaving=300_000)  # room to submit it, and none for its frames
        trial.ask("POST", f"{path}submit/")
        eventually(lambda: "No space left" in here.log.read_text())
        time.sleep(1)
        ballast.unlink()
        trial.finished(path)
        assert set(trial.errors) <= {DISK_FULL}
        for job in JOBS[1:]:
            trial.do(job)
        assert differences(trial.results(), undisturbed[1]) == []

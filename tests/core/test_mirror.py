import pytest

from core import locks, mirror
from tests.stored import sealed_files


@pytest.fixture
def on_machine(chainage, settings, tmp_path):
    def move(name):
        settings.MANY_MACHINES, settings.HOME = True, tmp_path / name
        settings.HOME.mkdir(exist_ok=True)
        return settings.HOME / "models"

    return move


def test_what_one_machine_writes_the_next_reads(on_machine):
    for writer, reader, content in (("a", "b", b"road-1"), ("b", "a", b"road-2")):
        on_machine(writer)
        mirror.write("road.active", content)
        on_machine(reader)
        assert (mirror.folder() / "road.active").read_bytes() == content
    (sealed,) = sealed_files().values()
    assert b"road-2" not in sealed


def test_models_from_before_are_shared_and_drafts_are_not(on_machine):
    on_machine("a").mkdir()
    for name in ("road-1.safetensors", "road-1.json", "draft-road.safetensors"):
        (on_machine("a") / name).write_text(name)
    mirror.folder()
    on_machine("b")
    assert sorted(p.read_text() for p in mirror.folder().iterdir()) == [
        "road-1.json",
        "road-1.safetensors",
    ]


def test_a_lock_is_seen_only_while_it_is_held(chainage):
    with locks.exclusive("files"):
        assert (locks.is_held("files"), locks.is_held("migrate")) == (True, False)
    assert not locks.is_held("files")


def test_one_machine_takes_over_the_models_that_many_shared(on_machine, settings):
    on_machine("a")
    mirror.write("road.active", b"road-1")
    restored, settings.MANY_MACHINES = on_machine("b"), False
    mirror.after_restore()
    assert ((restored / "road.active").read_bytes(), sealed_files()) == (b"road-1", {})

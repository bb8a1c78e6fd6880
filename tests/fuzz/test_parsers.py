"""Damaged input is read, or refused with a sentence. Nothing else may come of it."""

import gzip
import io
import json
import struct
import zipfile
from contextlib import contextmanager

import geopandas
import pandas as pd
import pytest
from django.db import transaction
from hypothesis import given
from PIL import Image

from assets.imports import applying, kinds, previews, proposals
from assets.imports.options import Options
from assets.models import Import
from core import counters
from core.memory import InMemory
from detection.footage import gopro, photos, video
from detection.footage.found import Found, unzipped
from detection.footage.guides import read_guide
from sensors import batches
from tests import footage
from tests.fuzzing import Crashes, chances, damaged, runs
from tests.samples import geojson, photo, spot, town_features

LON, LAT = spot(50, 0)
LINE = f'"LINESTRING ({LON} {LAT}, {LON + 0.001} {LAT})"'
TABLES = {
    "network": "id,length,route,from,to,pci,inspected,built,lanes,wkt\n"
    f"a,50,B2,0+000,1+000,70,2020-01-05,1990,2,{LINE}\n",
    "condition": "segment,date,pci,iri (in/mi)\n001,2024-05-01,61,90\n002,2023-06-07,good,80\n",
    "work": "route,from,to,date,treatment,cost\nA1,0.1,0.5,2024-05-01,overlay,$1200.50\n",
    "traffic": f"lat,lon,date,aadt,trucks\n{LAT},{LON},2024,1200,8%\n",
    "weather": "date;tmin;tmax;rain\n01.05.2024;-3,5;7;0\n22.05.2024;1;9;2,5\n",
    "sensor": "time,segment,strain,az,speed\n"
    "2025-01-01T10:00:00Z,001,5,9.8,30\n2025-01-01 10:00:01,001,6,9.7,31\n",
}


def fuzz(examples, read, samples):
    """`samples` are sound files by name. Each must be read as it is."""
    for name, content in samples.items():
        read(name, content)
    crashes = Crashes()

    @runs(examples)
    @given(chances)
    def attempt(chance):
        name = chance.choice(list(samples))
        content = damaged_within(name, samples[name], chance)
        with crashes.noted((name, content)):
            read(name, content)

    attempt()
    crashes.check()


def damaged_within(name, content, chance):
    if not name.endswith((".zip", ".xlsx")) or chance.random() < 0.3:
        return damaged(content, chance)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = {each: archive.read(each) for each in archive.namelist()}
    chosen = chance.choice([each for each in members if "sheet" in each or name.endswith("zip")])
    return zipped(members | {chosen: damaged(members[chosen], chance)})


def zipped(members):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


@contextmanager
def taken_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def import_upload(name, content):
    """As the Data page does."""
    record = Import(kind=name.partition(".")[0], name=name, headers=[])
    source = kinds.read(record.kind, InMemory(name, content), Options())
    record.headers = list(map(str, source.table.columns))
    previews.first_rows(source.table)
    record.options = proposals.propose(record, source, "")
    prepared = kinds.prepare(record.kind, source, Options.checked(record.options))
    previews.sketch(prepared.drawn)
    with taken_back():
        record.revision = counters.current("imports")
        applying.commit(record, prepared)


def test_tables(town):
    samples = {f"{kind}.csv": text.encode() for kind, text in TABLES.items()}
    pd.read_csv(io.StringIO(TABLES["work"])).to_excel(sheet := io.BytesIO(), index=False)
    samples |= {"work.xlsx": sheet.getvalue(), "work.csv.gz": gzip.compress(samples["work.csv"])}
    fuzz(30, import_upload, samples)


@pytest.mark.filterwarnings("ignore")
def test_map_files(chainage, tmp_path):
    town = geopandas.GeoDataFrame.from_features(town_features(), 4326).to_crs(3067)
    for suffix, driver in (("shp.zip", None), ("gpkg", None), ("kml", "KML")):
        town.to_file(tmp_path / f"network.{suffix}", driver=driver)
    geojson(tmp_path / "network.geojson", town_features())
    nodes = "".join(f'<node id="{n}" lat="{LAT}" lon="{LON + n / 1000}"/>' for n in (1, 2))
    way = '<way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="primary"/></way>'
    (tmp_path / "network.osm").write_text(f'<osm version="0.6">{nodes}{way}</osm>')
    samples = {path.name: path.read_bytes() for path in sorted(tmp_path.glob("network.*"))}
    fuzz(20, import_upload, samples)


def test_tracks(town):
    fixes = footage.fixes([0, 10, 20])
    samples = {"t.gpx": footage.gpx(fixes), "t.nmea": footage.nmea(fixes)}
    samples |= {"t.csv": footage.csv(fixes), "p.csv": "file,frame,route,chainage\na.jpg,1,A1,0.1\n"}
    samples = {name: text.encode() for name, text in samples.items()}
    fuzz(40, lambda name, content: read_guide(name, content, "road"), samples)


@pytest.mark.filterwarnings("ignore")
def test_photos_videos_and_zips(tmp_path):
    def read(name, content):
        if name.endswith("zip"):
            with unzipped(Found(name, len(content), lambda: io.BytesIO(content))) as members:
                [each.read() for each in members]
        elif name.endswith("mp4"):
            with video.opened(io.BytesIO(content)) as film:
                film.starts_at, film.gps(), list(film.frames_at([0, 0.5]))
        else:
            photos.read_facts(content), photos.pixels(content, 64)

    picture, samples = Image.open(io.BytesIO(photo(10, 0))), {}
    for suffix in ("jpg", "png", "heic"):
        picture.resize((64, 48)).save(path := tmp_path / f"a.{suffix}", exif=picture.getexif())
        samples[path.name] = path.read_bytes()
    samples["a.mp4"] = footage.write_video(tmp_path / "a.mp4", [0, 1]).read_bytes()
    fuzz(100, read, samples | {"a.zip": zipped({"a/b.jpg": samples["a.jpg"]})})


def test_gopro_telemetry():
    def record(key, content):
        return struct.pack(">4sxBH", key, 1, len(content)) + content + bytes(-len(content) % 4)

    stream = record(b"SCAL", struct.pack(">5i", 10**7, 10**7, 1, 1, 1))
    stream += record(b"GPSF", b"\0\0\0\3") + record(b"GPSU", b"250101100000.000")
    stream += record(b"GPS5", struct.pack(">5i", 6 * 10**8, 25 * 10**7, 0, 0, 0))
    packet = record(b"DEVC", record(b"STRM", stream))
    assert gopro.read_gps([(0, 1, packet)])
    fuzz(200, lambda _, content: gopro.read_gps([(0, 1, content)]), {"packet": packet})


def test_sensor_batches(town, signed_in):
    def receive(name, content):
        with taken_back():
            batches.receive(batches.cells_of(content), device)

    device = signed_in("device").user
    one = {"time": "2025-01-01T10:00:00Z", "segment": "001", "strain": 5, "sensor": "s1"}
    many = {"time": [1735725600, 1735725600.5], "lat": LAT, "lon": LON, "az": [9.8, 9.7]}
    samples = {"one": one, "listed": {"readings": [one, one]}, "columns": many}
    fuzz(80, receive, {name: json.dumps(each).encode() for name, each in samples.items()})

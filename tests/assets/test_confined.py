"""Uploads that name a decoy file, or a listener of the test's own."""

import ctypes
import io
import json
import os
import select
import socket
import sqlite3
import sys
import zipfile
from contextlib import closing, contextmanager, suppress

import geopandas
import pytest
from pyproj import CRS

from assets.imports.options import Options
from assets.imports.shapes import in_degrees
from assets.imports.sources import open_source
from core import landlock
from core.errors import InputError
from core.memory import InMemory
from tests.samples import town_features

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="watches files with inotify")

IN_OPEN = 0x20
NEED_LANDLOCK = ("datum grid", "PROJ init in GeoJSON")
LINE = '<gml:LineString srsName="{}"><gml:coordinates>1,1 2,2</gml:coordinates></gml:LineString>'


@contextmanager
def watched(path):
    libc = ctypes.CDLL(None)
    watch = libc.inotify_init()
    assert libc.inotify_add_watch(watch, bytes(path), IN_OPEN) > 0
    yield watch
    os.close(watch)


def zipped(members):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return InMemory("x.zip", content.getvalue())


def text(name, content):
    return InMemory(name, content.encode())


def town(crs=None):
    named = {"crs": crs} if crs else {}
    return json.dumps({"type": "FeatureCollection", **named, "features": town_features()})


def written(folder, name):
    geopandas.GeoDataFrame.from_features(town_features(), 4326).to_file(folder / name)
    return folder / name


def geopackage(folder, *statements):
    with closing(sqlite3.connect(path := written(folder, "x.gpkg"))) as database:
        database.executescript("PRAGMA writable_schema=ON;" + ";".join(statements))
    return InMemory("x.gpkg", path.read_bytes())


def virtual(module, target):
    sql = f"CREATE VIRTUAL TABLE v USING {module.format(repr(target))}".replace("'", "''")
    return f"INSERT INTO sqlite_master VALUES ('table', 'v', 'v', 0, '{sql}')"


def virtual_layer(module):
    listed = "UPDATE gpkg_contents SET table_name='v', data_type='attributes'"
    return lambda folder, target: geopackage(folder, virtual(module, target), listed)


def plain_sqlite(folder, target):
    with closing(sqlite3.connect(path := folder / "x.db")) as database:
        database.executescript(
            f"CREATE TABLE t(a); PRAGMA writable_schema=ON; {virtual('VirtualOGR({})', target)};"
            "DROP TABLE t"
        )
    return InMemory("x.gpkg", path.read_bytes())


def shapefile(projection):
    def make(folder, target):
        written(folder, "x.shp").with_suffix(".prj").write_text(projection(target))
        return zipped({each.name: each.read_bytes() for each in folder.glob("x.*")})

    return make


def extended(name, value):
    wkt = CRS(3857 if name == "PROJ4" else 4267).to_wkt("WKT1_GDAL")
    wkt = (
        wkt.partition(",EXTENSION")[0]
        if name == "PROJ4"
        else wkt.partition(',AUTHORITY["EPSG","6267')[0]
    )
    rest = "]" if name == "PROJ4" else '],PRIMEM["Greenwich",0],UNIT["degree",0.0174532925199433]]'
    return lambda target: f'{wkt},EXTENSION["{name}","{value.format(target)}"]{rest}'


def gml(root="", before="", inside="", srs="EPSG:4326"):
    spaces = 'xmlns:gml="http://www.opengis.net/gml" xmlns:xlink="http://www.w3.org/1999/xlink"'
    spaces += ' xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:o="o"'
    road = f"<o:road><o:at>{LINE.format(srs)}</o:at>{inside}</o:road>"
    members = f"<gml:featureMember>{road}</gml:featureMember>"
    return f"{before}<o:FeatureCollection {spaces} {root}>{members}</o:FeatureCollection>"


def kml(inside, before=""):
    road = "<Placemark><LineString><coordinates>1,1 2,2</coordinates></LineString></Placemark>"
    body = f"<Document>{inside}{road}</Document>"
    return text("x.kml", f'{before}<kml xmlns="http://www.opengis.net/kml/2.2">{body}</kml>')


def vrt(target):
    layer = f'<OGRVRTLayer name="decoy"><SrcDataSource>{target}</SrcDataSource></OGRVRTLayer>'
    return f"<OGRVRTDataSource>{layer}</OGRVRTDataSource>"


def schema(how):
    spaces = 'xmlns:xs="http://www.w3.org/2001/XMLSchema"'
    return lambda _, t: zipped(
        {
            "x.gml": gml(),
            "x.xsd": f'<xs:schema {spaces}><xs:{how} schemaLocation="{t}"/></xs:schema>',
        }
    )


def link(_, target):
    href = target if "://" in target else f"file://{target}"
    return text("x.geojson", town({"type": "link", "properties": {"href": href}}))


def symlink(_, target):
    member = zipfile.ZipInfo("x.geojson")
    member.external_attr = 0o120777 << 16
    return zipped({member: target})


def entity(target):
    return f'<!DOCTYPE x [<!ENTITY e SYSTEM "{target}">]>'


def pipeline(target):
    line = f"gdal vector pipeline ! read {target}"
    return json.dumps({"type": "gdal_streamed_alg", "command_line": line})


def mapinfo_view(target):
    tables = f'Open Table "{target}" Hide\n' * 2
    return f"!Table\n!Version 100\n{tables}Create View v As\nSelect a From b, c Where b.a=c.a\n"


UPLOADS = {
    "VRT": lambda _, t: text("x.geojson", vrt(t)),
    "zipped VRT": lambda _, t: zipped({"x.shp": vrt(t), "x.vrt": vrt(t)}),
    "GDAL pipeline": lambda _, t: text("x.gdalg.json", pipeline(t)),
    "WFS": lambda _, t: text("x.kml", f"<OGRWFSDataSource><URL>{t}</URL></OGRWFSDataSource>"),
    "only an address": lambda _, t: text("x.geojson", t),
    "its own name": lambda _, t: zipped({f"../../..{t}.geojson": "", f"{t}.geojson": ""}),
    "symbolic link": symlink,
    "linked CRS": link,
    "named CRS": lambda _, t: text("x.json", town({"type": "name", "properties": {"name": t}})),
    "GML CRS": lambda _, t: text("x.json", gml(srs=t)),
    "GML schema": lambda _, t: text(
        "x.json", gml(f'xsi:schemaLocation="o {t}?SERVICE=WFS&amp;REQUEST=DescribeFeatureType"')
    ),
    "GML schema file": lambda _, t: text("x.json", gml(f'xsi:schemaLocation="o {t}"')),
    "GML link": lambda _, t: text("x.json", gml(inside=f'<o:b xlink:href="{t}#a"/>')),
    "GML entity": lambda _, t: text("x.json", gml(before=entity(t), inside="<o:b>&e;</o:b>")),
    "XSD include": schema("include"),
    "XSD import": schema("import"),
    "KML link": lambda _, t: kml(f"<NetworkLink><Link><href>{t}</href></Link></NetworkLink>"),
    "KML style": lambda _, t: kml(f"<Placemark><styleUrl>{t}#a</styleUrl></Placemark>"),
    "KML entity": lambda _, t: kml("<name>&e;</name>", entity(t)),
    "VirtualOGR": virtual_layer("VirtualOGR({})"),
    "VirtualText": virtual_layer("VirtualText({}, 'UTF-8')"),
    "SQLite": plain_sqlite,
    "MapInfo view": lambda _, t: zipped({"x.gdb/a.gdbtable": "", "x.gdb/a.tab": mapinfo_view(t)}),
    "datum grid": shapefile(extended("PROJ4_GRIDS", "{}")),
    "PROJ grid": shapefile(extended("PROJ4", "+proj=merc +ellps=GRS80 +nadgrids={}")),
    "PROJ init": shapefile(extended("PROJ4", "+init={}:1")),
    "PROJ init in a GeoPackage": lambda folder, t: geopackage(
        folder,
        "UPDATE gpkg_spatial_ref_sys SET organization='x', "
        f"definition='{extended('PROJ4', '+init={}:1')(t)}'",
    ),
    "PROJ init in GeoJSON": lambda _, t: text(
        "x.json", town({"type": "name", "properties": {"name": f"+init={t}:1"}})
    ),
}


@pytest.mark.parametrize("kind", UPLOADS)
def test_an_upload_makes_us_open_no_other_file_or_address(kind, tmp_path, monkeypatch):
    if kind in NEED_LANDLOCK and not landlock.available():
        pytest.skip("needs Landlock")
    if kind not in NEED_LANDLOCK:
        monkeypatch.setattr(landlock, "available", lambda: False)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("GDAL_HTTP_TIMEOUT", "1")
    (decoy := tmp_path / "decoy.geojson").write_text(town())
    with socket.create_server(("127.0.0.1", 0)) as listener, watched(decoy) as watch:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/decoy.geojson"
        for at, target in enumerate([str(decoy), url, f"/vsicurl/{url}"]):
            (folder := tmp_path / str(at)).mkdir()
            upload = UPLOADS[kind](folder, target)
            with suppress(InputError):
                source = open_source(upload, Options(), [], "LineString")
                if source.shapes is not None:
                    in_degrees(source, "")
            assert select.select([listener, watch], [], [], 0)[0] == [], target
        decoy.read_text()
        assert select.select([watch], [], [], 1)[0] == [watch]

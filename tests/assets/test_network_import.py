import json
import select
import socket
import struct
import zipfile

import geopandas
import numpy as np
import pandas as pd
import pyogrio
import pytest
from django.core.management import CommandError

from assets.imports import changes
from assets.models import Import, Inspection, Segment
from tests.samples import NETWORKS, days_ago, feature, geojson, needs_shared, spot, town_features
from twin.models.plans import PlanLine
from twin.models.states import State


def current(*fields):
    return list(
        Segment.objects.current().order_by("pk").values_list(*fields, flat=len(fields) == 1)
    )


def everything():
    segments = changes.stored(Segment.objects.current().order_by("pk"))
    ratings = Inspection.objects.order_by("segment", "date").values_list("segment", "date", "value")
    return segments.to_csv(), list(ratings), sorted(State.objects.values_list("level"))


@pytest.fixture
def features(tmp_path):
    return lambda found, name="edition.geojson": geojson(tmp_path / name, found)


@pytest.fixture
def projected(tmp_path):
    return geopandas.read_file(geojson(tmp_path / "town.geojson", town_features())).to_crs(3067)


@needs_shared
@pytest.mark.parametrize(
    ("file", "options", "km", "name"),
    [
        ("somerville_pci_2015.zip", [], 149.98, "CLEVELAND ST"),
        ("palm_beach_pavement.geojson", [], 579.95, ""),
        ("boston_interstates_2015.geojson", [], 582.90, "YANKEE DIVISION HIGHWAY"),
        ("boston_interstates_2015.topojson", [], 582.90, ""),
        (
            "sncf_regime_exploitation_lignes.zip",
            ["--split", 0],
            31489.57,
            "Ligne de St-Denis à Dieppe",
        ),
        ("cta_rail_lines.kml", ["--column", "name=DESCRIPTIO"], 165.44, "Oakton-Skokie to Howard"),
        ("helsinki.osm.pbf", [], 95.90, "Töölönlahdenkatu"),
        ("helsinki.osm.pbf", ["--mode", "rail"], 30.96, ""),
        ("montreal_networks.gpkg", ["--layer", "mtl_network"], 318.57, ""),
        ("cambridge_centerlines.geojson", [], 251.60, "Cambridge St"),
        ("el_paso_functional_class.zip", [], 1730.27, ""),
        ("east_cambridge_gmns_link.csv", [], 88.03, "Cambridge Street"),
        ("converted/cambridge.gdb.zip", ["--layer", "Centerlines"], 251.60, "Cambridge St"),
        ("converted/cta_rail_lines.kmz", ["--mode", "rail"], 165.44, "Yellow Line"),
        (
            "converted/sncf_ouest_cp1252.zip",
            ["--mode", "rail"],
            932.20,
            "Ligne de Morlaix à Roscoff",
        ),
    ],
)
def test_real_networks_keep_their_length_and_names(chainage, file, options, km, name):
    result = chainage("import_network", NETWORKS / file, *options)
    assert result["length_km"] == pytest.approx(km, rel=0.005)
    assert sum(current("length_m")) / 1000 == pytest.approx(km, rel=0.005)
    assert name in current("name")
    again = chainage("import_network", NETWORKS / file, *options)
    assert again["unchanged"] == result["segments"]


@pytest.mark.parametrize("name", ["t.gpkg", "t.shp.zip", "t.fgb", "t.gdb", "t.kml"])
def test_any_format_and_crs_gives_the_same_network(chainage, projected, name):
    projected.to_file(name, driver={"t.gdb": "OpenFileGDB", "t.kml": "LIBKML"}.get(name))
    assert chainage("import_network", name, "--column", "id=id")["length_km"] == pytest.approx(1.7)
    assert sorted(current("code")) == ["001", "002", "003", "004"]
    assert sorted(Inspection.objects.values_list("value", flat=True)) == [20, 58, 78]


def test_a_zip_may_hold_its_geojson_in_a_folder(chainage, features):
    with zipfile.ZipFile("town.zip", "w") as archive:
        archive.write(features(town_features()), "export/town.geojson")
        archive.writestr("__MACOSX/export/._town.geojson", "junk")
    assert chainage("import_network", "town.zip")["segments"] == 4


def test_openstreetmap_xml_is_cut_at_junctions(chainage, table):
    places = [(0, 0), (100, 0), (300, 0), (100, 50)]
    nodes = [
        f'<node id="{n}" lon="{spot(*p)[0]}" lat="{spot(*p)[1]}"/>' for n, p in enumerate(places, 1)
    ]
    ways = [
        '<way id="7"><nd ref="1"/><nd ref="2"/><nd ref="3"/><tag k="highway" v="primary"/></way>',
        '<way id="8"><nd ref="2"/><nd ref="4"/><tag k="highway" v="service"/></way>',
        '<way id="9"><nd ref="1"/><nd ref="3"/><tag k="waterway" v="ditch"/></way>',
    ]
    chainage("import_network", table(f'<osm version="0.6">{"".join(nodes + ways)}</osm>', "m.osm"))
    assert current("code") == ["7/1", "7/2", "8"]
    assert current("length_m") == pytest.approx([100, 200, 50], abs=0.05)


@pytest.mark.parametrize("name", ["town.csv", "town.xlsx"])
def test_a_missing_crs_is_asked_for_and_never_guessed(chainage, projected, name):
    rows = pd.DataFrame({"id": projected["id"], "shape": projected.force_3d(5).to_wkt()})
    rows.to_csv(name, index=False) if name.endswith("csv") else rows.to_excel(name, index=False)
    with pytest.raises(CommandError, match="--crs"):
        chainage("import_network", name)
    assert chainage("import_network", name, "--crs", "EPSG:3067")["length_km"] == pytest.approx(1.7)


def test_an_arc_is_followed(chainage):
    corners = [*spot(0, 0), *spot(50, 25), *spot(100, 0)]
    arc = struct.pack("<BII6d", 1, 8, 3, *corners)  # WKB for a circular string
    given = {"geometry_type": "Unknown", "crs": "EPSG:4326"}
    pyogrio.raw.write(
        "arc.gpkg", np.array([arc], object), [np.array(["A"], object)], ["id"], **given
    )
    assert 0.113 < chainage("import_network", "arc.gpkg")["length_km"] < 0.12  # two chords: 0.112


def test_a_districts_name_may_vary_in_case(chainage, table):
    file = table("id,length,district\n1,5,North\n2,5,NORTH\n")
    chainage("import_network", file)
    assert current("district__name") == ["North", "North"]
    assert chainage("import_network", file)["changed"] == 0


def test_a_small_local_grid_is_not_taken_for_degrees(chainage, table):
    with pytest.raises(CommandError, match="--crs"):
        chainage("import_network", table('id,wkt\n1,"LINESTRING (0 0, 40 10, 80 15)"\n'))


def test_a_table_without_geometry_gives_unmapped_segments(chainage, table):
    result = chainage("import_network", table("ID;Length (ft)\n007;1000\n008;\n"))
    assert current("code", "length_m", "wkb") == [("007", 304.8, None)]
    assert result["rejected"] == [{"item": "row 3", "reason": "it has no length"}]


def test_bad_features_are_listed_and_the_rest_go_in(chainage, features):
    point = feature() | {"geometry": {"type": "Point", "coordinates": spot(0, 0)}}
    astray = feature() | {"geometry": {"type": "LineString", "coordinates": [[0, 0], [0, 999]]}}
    found = [
        *town_features(),
        feature(),
        feature((5, 5), (5, 5)),
        point,
        astray,
        town_features()[0],
    ]
    result = chainage("import_network", features(found))
    assert result["segments"] == 4
    assert {each["item"]: each["reason"] for each in result["rejected"]} == {
        "feature 5": "it has no geometry that can be read",
        "feature 6": "it has no length",
        "feature 7": "it is not a line",
        "feature 8": "it has a point that is off the Earth",
        "feature 9": "it repeats an earlier one exactly",
    }


def rated(*ratings):
    return [feature((0, 50 * n), (90, 50 * n), id=str(n), pci=r) for n, r in enumerate(ratings)]


def test_placeholders_do_not_become_ratings(chainage, features):
    file = features(rated("55", "-1", "999", "N/A", "Good", "so-so", *["0"] * 6))
    result = chainage("import_network", file, "--date", days_ago(9))
    assert sorted(Inspection.objects.values_list("value", flat=True)) == [55, 80]
    assert len(result["rejected"]) == 9
    assert chainage("import_network", file, "--date", days_ago(9), "--keep-zeros")["ratings"] == 6


def test_a_rating_with_no_date_is_asked_about(chainage, features):
    with pytest.raises(CommandError, match="--column inspected=COLUMN or --date"):
        chainage("import_network", features(rated(55)))
    assert not Segment.objects.exists()


def test_words_follow_the_edited_scale(chainage, features):
    chainage("set_scale", "pci", "--word", "Très bon=92", "--word", "mauvais=25")
    chainage("import_network", features(rated("TRÈS BON", "Mauvais")), "--date", days_ago(9))
    assert sorted(Inspection.objects.values_list("value", flat=True)) == [25, 92]


def test_long_features_are_cut_and_share_their_chainage(chainage, features):
    file = features([feature((0, 0), (3500, 0), id="A", **{"from": "010+000", "to": "006+500"})])
    chainage("import_network", file)
    assert current("code") == ["A/1", "A/2", "A/3", "A/4"]
    assert current("from_m") == pytest.approx([10_000, 9125, 8250, 7375], abs=0.1)
    assert chainage("import_network", file, "--mode", "rail")["segments"] == 18
    assert chainage("import_network", file, "--split", 0)["removed"] == 4


def new_edition():
    first, second, third, _ = town_features()
    first["properties"]["name"] = "Main Street"
    second["properties"]["pci"] = 61
    return [first, second, third, feature((0, 600), (90, 600), id="005", name="New Road")]


def test_importing_again_shows_the_changes_before_making_them(chainage, town, features):
    before = everything()
    shown = chainage("import_network", features(new_edition()), "--dry-run")
    assert shown["examples"] == {"added": ["005"], "changed": ["001 (name)"], "removed": ["004"]}
    assert (shown["unchanged"], shown["ratings"], shown["applied"]) == (2, 1, False)
    assert everything() == before


def test_a_removed_segment_is_retired_with_its_history_and_plans(chainage, town, features):
    chainage("plan", "--years", 3, "--budget", 10**6, "--out", "plan.csv")
    chainage("import_network", features(town_features()[:2] + town_features()[3:]))
    lane = Segment.objects.get(code="003")
    assert lane.retired
    assert lane.inspection_set.exists()
    assert PlanLine.objects.filter(segment=lane).exists()
    chainage("import_network", features(town_features()))
    assert Segment.objects.current().get(code="003") == lane


def test_undo_brings_back_exactly_what_was_there(chainage, town, features):
    before = everything()
    chainage("import_network", features(new_edition()))
    assert everything() != before
    assert chainage("undo_import")["file"] == "edition.geojson"
    assert everything() == before
    chainage("undo_import")
    assert (current("code"), Inspection.objects.count(), State.objects.count()) == ([], 0, 0)
    with pytest.raises(CommandError, match="no import to undo"):
        chainage("undo_import")


def test_an_import_that_fails_late_changes_nothing(chainage, town, features, monkeypatch):
    before, write = everything(), changes.write_rows

    def run_out_of_disk(model, *given, **named):
        if model is Inspection:
            raise OSError("No space left on device")
        write(model, *given, **named)

    monkeypatch.setattr(changes, "write_rows", run_out_of_disk)
    with pytest.raises(CommandError, match="No space"):
        chainage("import_network", features(new_edition()))
    assert (everything(), Import.objects.count()) == (before, 1)


def test_other_files_and_small_updates_retire_nothing(chainage, town, features, table):
    assert (
        chainage("import_network", features([feature((0, 900), (90, 900), id="X")]))["removed"] == 0
    )
    result = chainage("import_network", table("id,length,lanes\n001,1,4\n"))
    assert (result["changed"], result["removed"], result["kept"]) == (1, 0, 3)
    assert current("name", "lanes", "length_m")[0] == (
        "High Street",
        4,
        pytest.approx(400, abs=0.1),
    )


def test_another_towns_ids_do_not_overwrite_ours(chainage, town, features):
    elsewhere = features([feature((50_000, 0), (50_100, 0), id="001")])
    with pytest.raises(CommandError, match="--prefix"):
        chainage("import_network", elsewhere)
    assert chainage("import_network", elsewhere, "--prefix", "B-")["added"] == 1


def test_a_width_in_feet_does_not_pass_for_metres(chainage, features):
    file = features([feature((0, 0), (90, 0), Width=26.5), feature((0, 9), (90, 9), Width=30)])
    assert chainage("import_network", file)["rejected"][0]["item"] == "column Width"
    assert current("width_m") == [None, None]
    chainage("import_network", file, "--unit", "width=ft")
    assert current("width_m") == [8.077, 9.144]


def test_history_follows_a_feature_that_is_cut_differently(chainage, town, features, table):
    unrated = town_features()
    for each in unrated:
        each["properties"].pop("pci", None)
    chainage("import_network", features(unrated), "--split", 250)
    pieces = Inspection.objects.filter(segment__part_of="002", segment__retired=False)
    assert list(pieces.values_list("value", flat=True)) == [58, 58, 58]
    chainage("import_table", "condition", table(f"segment,date,pci\n002,{days_ago(1)},50\n"))
    chainage("import_network", features(unrated))
    whole = Inspection.objects.filter(segment__code="002", segment__retired=False)
    assert sorted(whole.values_list("value", flat=True)) == [50, 58]


def test_districts_come_from_polygons_and_apply_to_later_imports(chainage, town, features):
    def area(name, west, east):
        ring = [
            spot(west, -999),
            spot(east, -999),
            spot(east, 999),
            spot(west, 999),
            spot(west, -999),
        ]
        return feature(Ward=name) | {"geometry": {"type": "Polygon", "coordinates": [ring]}}

    chainage("import_districts", features([area("Old Town", -9, 400), area("west", 400, 2000)]))
    assert current("district__name") == ["Old Town", "West", "Old Town", "Old Town"]
    chainage("import_network", features([feature((500, 90), (600, 90), id="X")]))
    assert current("district__name")[-1] == "West"
    chainage("undo_import")
    chainage("undo_import")
    assert current("district__name") == ["West", "West", "East", "East"]


def test_a_map_file_cannot_make_us_read_another_file(chainage, features, table):
    secret = features(town_features(), "secret.geojson")
    layer = f'<OGRVRTLayer name="secret"><SrcDataSource>{secret}</SrcDataSource></OGRVRTLayer>'
    with pytest.raises(CommandError, match="not a map file"):
        chainage(
            "import_network", table(f"<OGRVRTDataSource>{layer}</OGRVRTDataSource>", "x.geojson")
        )


def test_a_map_file_cannot_make_us_fetch_a_url(chainage, table):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        link = {"href": f"http://127.0.0.1:{listener.getsockname()[1]}/crs", "type": "proj4"}
        crs = {"type": "link", "properties": link}
        linked = {"type": "FeatureCollection", "crs": crs, "features": town_features()}
        assert chainage("import_network", table(json.dumps(linked), "x.geojson"))["segments"] == 4
        assert select.select([listener], [], [], 0)[0] == []


def test_a_zip_that_unpacks_past_the_limit_is_refused(chainage):
    with zipfile.ZipFile("bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("town.geojson", b" " * 70 * 2**20)
    with pytest.raises(CommandError, match="limit of 64 MB"):
        chainage("import_network", "bomb.zip")


@pytest.mark.parametrize(
    ("content", "name", "options", "cause"),
    [
        ("not a zip", "x.zip", [], "damaged"),
        ("{", "x.geojson", [], "damaged"),
        (json.dumps({"type": "FeatureCollection", "features": []}), "x.geojson", [], "no features"),
        ("id,name\n1,A\n", "x.csv", [], "no geometry and no length"),
        (
            "id,length\n1,5\n",
            "x.csv",
            ["--id", "REF"],
            "no column 'REF'. Its columns are: id, length",
        ),
        ("id,length\n1,5\n", "x.csv", ["--column", "colour=id"], "no field 'colour'"),
        ("id,length\n1,5\n", "x.csv", ["--unit", "length=cubits"], "not a unit"),
        (
            'id,wkt\n1,"LINESTRING (0 0, 1 1)"\n',
            "x.csv",
            ["--crs", "flat"],
            "not a known coordinate",
        ),
    ],
)
def test_bad_input_names_its_cause(chainage, table, content, name, options, cause):
    with pytest.raises(CommandError, match=cause):
        chainage("import_network", table(content, name), *options)

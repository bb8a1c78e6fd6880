import base64
import io

import geopandas
import numpy as np
import pandas as pd
import pytest
import shapely
from django.core.management import CommandError

from assets.models import Segment
from detection.models import Survey
from mining.analysis.queries import ANALYSES, Query, answer
from mining.models import Estimate
from mining.panels import PANELS
from mining.selectors import estimate_table
from tests.samples import NETWORKS, days_ago, feature, geojson, needs_shared, read_csv, spot

SUMS = ["length_km", "covered_km", "observed_km", "total", "degraded_km", "failed_km", "moment"]


def polygon(*corners_m):
    return shapely.Polygon([spot(*corner) for corner in corners_m])


def ask(analysis, **query):
    return answer(analysis, Query(**query), Segment.objects.current(), mapped=False)


def rows_of(client, analysis, **query):
    response = client.get(f"/api/v1/analysis/{analysis}/", query)
    assert response.status_code == 200, response.content
    return response.json()["results"]


@pytest.fixture
def grid(chainage, tmp_path):
    """Twelve streets each way, in blocks of 100 m. The south-west corner has failed."""
    chance, streets = np.random.default_rng(0), []
    for across, along, way in np.ndindex(12, 11, 2):
        ends = [(100 * (along + step), 100 * across)[:: 1 - 2 * way] for step in (0, 1)]
        bad = across <= 3 and along < 3
        facts = {
            "name": f"{'EN'[way]}{across}",
            "district": "South" if ends[0][1] < 600 else "North",
        }
        facts |= {"pci": round(chance.normal(30 if bad else 75, 6)), "inspected": days_ago(90)}
        streets.append(feature(*ends, id=f"{'bad' * bad}{facts['name']}-{along}", **facts))
    chainage("import_network", geojson(tmp_path / "grid.geojson", streets))


@pytest.mark.parametrize("seed", range(2))
def test_totals_agree_at_every_level(chainage, camera, table, tmp_path, seed):
    chance = np.random.default_rng(seed)
    more = [
        feature(
            *(chance.uniform(-300, 900, 2) + chance.normal(0, 150, (4, 2)).cumsum(0)),
            id=f"r{at}",
            **{name: chance.choice(["", "A", "B"]) for name in ("route", "district", "class")},
        )
        for at in range(25)
    ]
    chainage("import_network", geojson(tmp_path / "more.geojson", more))
    chainage("import_network", table("id,length\nr25,300\n", "unmapped.csv"))
    shares = np.sort(chance.random((60, 2)).round(2))
    readings = {
        "segment": [f"r{at}" for at in [25, *chance.integers(3, 26, 59)]],
        "date": [days_ago(int(days)) for days in chance.choice([10, 40, 900], 60)],
        "start_share": shares[:, 0],
        "end_share": np.where(chance.random(60) < 0.2, *shares.T),
        "iri": chance.uniform(0.8, 4, 60).round(2),
    }
    chainage("import_table", "condition", table(pd.DataFrame(readings).to_csv(index=False)))
    kinds = ["pothole", "transverse_crack"]
    things = [(kinds[at % 2], 40 + 45 * at, 0, chance.uniform(0.3, 1)) for at in range(12)]
    camera.drive([*range(20, 200, 6), *range(300, 620, 6)], things)

    area = shapely.make_valid(polygon(*chance.uniform(-300, 900, (7, 2))), method="structure")
    levels = [{"by": by} for by in ("route", "district", "class")]
    levels += [{"by": "hexagon", "resolution": size} for size in (8, 10)]
    for name in ("condition", "iri", "estimate", *kinds):
        tables = [ask("totals", attribute=name, by="network"), ask("segments", attribute=name)]
        tables += [ask("totals", attribute=name, **level) for level in levels]
        tables += [ask("totals", attribute=name, by="area", area=area)]
        tables += [ask("stretches", attribute=name)]
        whole, *parts, stretched = (
            rows.assign(moment=rows["mean"] * rows["observed_km"]).filter(SUMS).sum()
            for rows in tables
        )
        assert 0 < whole["covered_km"] < whole["length_km"] and whole["moment"] > 0
        for sums in parts:
            assert sums.to_dict() == pytest.approx(whole.to_dict(), rel=1e-4, abs=1e-4)
        known = pytest.approx(whole.drop("length_km").to_dict(), rel=1e-4, abs=1e-4)
        assert stretched.drop("length_km").to_dict() == known
        assert {
            rows["worst"].agg("max" if name in ("iri", *kinds) else "min") for rows in tables[:-1]
        } == {tables[0]["worst"][0]}


def test_means_are_weighted_by_length_and_the_unrated_is_unknown(town, signed_in):
    rows = rows_of(signed_in("viewer"), "totals")
    figures = {row["group"]: (row["mean"], round(row["failed_km"], 3)) for row in rows}
    assert figures == {
        "A1": (pytest.approx(0.4 * 78 + 0.6 * 58, abs=1e-3), 0),
        "Mill Lane": (20, 0.4),
        "Back Row": (None, 0),
    }


def test_an_area_counts_the_potholes_in_it_and_only_the_road_that_was_seen(camera, signed_in):
    camera.drive(range(20, 250, 5), [("pothole", at, 0, 0.5) for at in (60, 90, 200)])
    client = signed_in("viewer")

    def inside(west_m, east_m):
        area = polygon((west_m, -9), (east_m, -9), (east_m, 9), (west_m, 9)).wkt
        row = rows_of(client, "totals", attribute="pothole", area=area)[0]
        return row["total"], row["mean"]

    assert inside(50, 150) == (2, pytest.approx(20, abs=0.1))
    assert inside(110, 150) == (0, 0)
    assert inside(300, 390) == (None, None)


def test_a_glimpse_does_not_replace_a_recent_survey_but_a_new_survey_does(camera):
    camera.drive(range(20, 380, 6), [("pothole", 200, 0, 0.5)], days=30)
    camera.drive([20, 24], days=20)
    assert ask("totals", attribute="pothole", by="network")["total"].tolist() == [1]
    camera.drive(range(20, 380, 6), days=10)
    assert ask("totals", attribute="pothole", by="network")["total"].tolist() == [0]


def test_rating_a_stretch_twice_counts_its_length_once(chainage, town, table):
    rows = f"route,from,to,date,rut\nA1,0,0.2,{days_ago(9)},4\nA1,0.1,0.3,{days_ago(8)},8\n"
    chainage("import_table", "condition", table(rows + f"A1,0,0.4,{days_ago(900)},1\n"))
    whole = ask("totals", attribute="rut", by="network").iloc[0]
    assert (whole["covered_km"], whole["mean"]) == pytest.approx((0.3, 6), abs=1e-3)


def test_condition_is_the_maps_and_follows_recorded_work(chainage, town, table, signed_in):
    client = signed_in("viewer")
    before = rows_of(client, "totals", by="network")[0]["mean"]
    work = f"segment,date,treatment\n003,{days_ago(3)},reconstruction\n"
    chainage("import_table", "work", table(work))
    after = rows_of(client, "totals", by="network")[0]["mean"]
    assert after > before + 20
    assert (
        dict(client.get("/map/layers/condition/0").json()["figures"])["Mean condition"]
        == f"{after:.0f}"
    )


def test_track_geometry_is_its_worst_and_is_never_mixed_with_roads(chainage, town, tmp_path):
    facts = {"route": "A1", "inspected": days_ago(5)}
    rail = [
        feature((0, y), (100, y), id=f"t{y}", twist=mm, **facts) for y, mm in ((5, -16), (9, 2))
    ]
    chainage("import_network", geojson(tmp_path / "rail.geojson", rail), "--mode", "rail")
    twist = ask("totals", attribute="twist", mode="rail").iloc[0]
    assert twist["worst"] == 16 and np.isnan(twist["mean"])
    rows = ask("totals").query("group == 'A1'")
    assert dict(zip(rows["mode"], rows["length_km"].round(2), strict=True)) == {
        "road": 1,
        "rail": 0.2,
    }


def test_a_failed_quarter_is_the_one_hotspot_in_every_interface(chainage, grid, signed_in):
    assert chainage("export", "hotspots", "--out", "hot.gpkg")["rows"] < 70
    hot, client = geopandas.read_file("hot.gpkg"), signed_in("viewer")
    bad = set(Segment.objects.filter(code__startswith="bad").values_list("code", flat=True))
    assert bad <= set(hot["segment"]) and set(hot["hotspot"]) == {1}
    assert polygon((-9, -9), (509, -9), (509, 509), (-9, 509)).covers(hot.union_all())
    assert [row["segment"] for row in rows_of(client, "hotspots")] == hot["segment"].tolist()
    assert len(rows_of(client, "hotspots", every="true")) == 264

    layer = client.get("/map/layers/hotspots/0").json()
    assert base64.b64decode(layer["values"]).count(1) == len(hot)
    url, paged = "/ogc/collections/hotspots/items?limit=20", []
    while url:
        page = client.get(url).json()
        paged += page["features"]
        url = next((link["href"] for link in page["links"] if link["rel"] == "next"), None)
    assert [each["properties"]["z"] for each in paged] == hot["z"].tolist()
    assert client.get("/ogc/collections/hotspots/items/21").json()["id"] == paged[20]["id"]
    assert client.get("/ogc/collections/hotspots/items/999").status_code == 404
    box = ",".join(map(str, spot(20, -9) + spot(80, 9)))
    boxed = client.get(f"/ogc/collections/hotspots/items?bbox={box}").json()["features"]
    assert [each["properties"]["segment"] for each in boxed] == ["badE0-0"]


def test_one_rating_of_a_long_line_is_no_pattern_however_it_is_cut(chainage, tmp_path):
    levels = np.random.default_rng(0).uniform(0.1, 0.3, 30).round(2)
    levels[12] = 0.9
    lines = [
        feature((2000 * at, 0), (2000 * at + 2000, 0), id=at, degradation=d, inspected=days_ago(9))
        for at, d in enumerate(levels)
    ]
    chainage("import_network", geojson(tmp_path / "rail.geojson", lines), "--mode", "rail")
    rows = ask("hotspots", every=True)
    assert len(rows) >= 300 and set(rows["spot"]) == {"none"} and rows["neighbours"].max() == 4


def test_a_district_sees_nothing_of_the_others(grid, signed_in):
    everyone, north = signed_in("viewer"), signed_in("viewer", "North")
    assert rows_of(everyone, "hotspots") and not rows_of(north, "hotspots")
    assert [row["group"] for row in rows_of(north, "totals", by="district")] == ["North"]
    for name in ("abstraction", "totals", "hexagons", "hotspots", "stretches"):
        rows = pd.read_csv(io.BytesIO(north.get(f"/api/v1/exports/{name}.csv").getvalue()))
        assert not (rows.filter(["worst", "value"]) < 50).any(axis=None), name
    for name in PANELS:
        assert "E0<" not in north.get(f"/analysis/results/{name}").json()["html"]
    assert "E0<" in everyone.get("/analysis/results/totals").json()["html"]


def test_streets_with_no_chainage_divide_where_their_condition_changes(chainage, grid):
    chainage("export", "stretches", "--out", "stretches.geojson")
    rows = geopandas.read_file("stretches.geojson")
    street = rows[rows["route"] == "E1"].sort_values("mean")
    assert street["length_km"].round(2).tolist() == [0.3, 0.8]
    assert street.to_crs(3067).length.tolist() == pytest.approx([300, 800], abs=1)
    assert len(rows) == 24 + 8


def test_unmapped_sections_have_stretches_and_hotspots_by_chainage(chainage, table):
    sections = "".join(f"s{km},R,{km},{km + 1},1000\n" for km in range(60))
    chainage("import_network", table("id,route,from,to,length\n" + sections, "network.csv"))
    at = np.arange(600) / 10
    iri = np.random.default_rng(0).normal(1.2, 0.1, 600) + 2 * ((at > 20.25) & (at < 26.65))
    rows = pd.DataFrame({"route": "R", "from": at, "to": at + 0.1, "date": days_ago(9), "iri": iri})
    chainage("import_table", "condition", table(rows.round(2).to_csv(index=False)))
    assert ask("stretches", attribute="iri")["to_m"].round().tolist() == [20_300, 26_700, 60_000]
    assert {"s22", "s23", "s24"} <= set(ask("hotspots", attribute="iri")["segment"])
    assert ask("totals", by="hexagon")[["group", "length_km"]].to_numpy().tolist() == [["", 60]]
    chainage("export", "stretches", "--out", "stretches.gpkg")


def test_traffic_and_wet_years_show_up_and_warm_years_do_not(chainage, table, signed_in):
    chance, years = np.random.default_rng(0), np.arange(2010, 2022)
    traffic, rain = chance.uniform(100, 9000, 60).round(), chance.uniform(1, 4, 12).round(2)
    network = pd.DataFrame({"id": range(60), "length": 100, "traffic": traffic})
    chainage("import_network", table(network.to_csv(index=False), "network.csv"))
    months = pd.date_range("2010-01-01", "2021-12-01", freq="MS")
    weather = {"date": months, "rain": 30 * rain.repeat(12)}
    weather["temperature"] = chance.normal(10, 1, 12).round(1).repeat(12)
    chainage("import_table", "weather", table(pd.DataFrame(weather).to_csv(index=False)))
    iri = 1 + (rain / 40 + traffic[:, None] / 1e5 + chance.normal(0, 0.01, (60, 12))).cumsum(1)
    iri[:10, 6:] -= 0.6  # unrecorded work
    iri[10:15, 3:] -= 0.15
    lines = [f"{s},{years[y]}-12-20,{value:.3f}\n" for (s, y), value in np.ndenumerate(iri)]
    chainage("import_table", "condition", table("segment,date,iri\n" + "".join(lines)))
    works = "".join(f"{at},2013-06-01,overlay\n" for at in range(10, 15))
    chainage("import_table", "work", table("segment,date,treatment\n" + works))

    client = signed_in("viewer")
    for name in ("iri", "condition"):
        rows = rows_of(client, "associations", attribute=name)
        found = {(row["response"], row["factor"]): row["finding"] for row in rows}
        assert {key for key in found if found[key].endswith("more")} == {
            ("level", "aadt"),
            ("change", "aadt"),
            ("change", "rain_mm"),
        }
        assert "better with more" not in found.values()
        assert found["level", "rain_mm"] == "varies too little"
        assert found["change", "temperature_c"] == "no clear link"
    assert rows_of(client, "associations", attribute="iri")[6]["readings"] == 60 * 11 - 15
    assert client.get("/analysis/results/associations").json()["html"].count("<svg") == 4
    assert chainage("export", "associations", "--out", "out.xlsx")["rows"] == 12


@pytest.mark.parametrize("network", ["none", "unrated", "surveyed"])
def test_everything_answers_however_little_is_known(chainage, request, table, signed_in, network):
    if network == "unrated":
        chainage("import_network", table("id,length\nU1,120\n"))
    if network == "surveyed":
        request.getfixturevalue("camera").drive([30, 34], [("pothole", 40, 0, 0.5)])
    client, area = signed_in("viewer"), {"area": polygon((0, -9), (50, -9), (50, 9)).wkt}
    asked = [(name, {}) for name in ANALYSES] + [("totals", area), ("totals", {"by": "hexagon"})]
    for name, query in asked:
        for attribute in ("pothole", "twist" if network == "none" else "condition"):
            own, kind = (
                query | {"attribute": attribute},
                "csv" if name == "associations" else "gpkg",
            )
            assert client.get(f"/api/v1/analysis/{name}.{kind}", own).status_code == 200
            if name in PANELS:
                assert client.get(f"/analysis/results/{name}", own).status_code == 200
    for name in ("hotspots", "stretches", "estimate"):
        assert client.get(f"/map/layers/{name}/0").status_code == 200
    for name in ("estimates", "abstraction"):
        chainage("export", name, "--out", "out.csv")
    for name in ("hotspots", "stretches", "hexagons"):
        for query in ("", "?bbox=24,60,25,61"):
            assert client.get(f"/ogc/collections/{name}/items{query}").status_code == 200
    assert ask("segments", attribute="rail_break")["mean"].isna().all()  # nobody looked for one
    assert client.get("/analysis/").status_code == 200


def test_a_bad_question_is_told_why(town, signed_in):
    client = signed_in("viewer")
    for query, words in [
        ({"attribute": "colour"}, "Choose from"),
        ({"by": "area"}, "need an area"),
        ({"by": "hexagon", "resolution": 15}, "resolution"),
        ({"rate": "nan"}, "rate"),
        ({"area": "POINT(1 2)"}, "polygon"),
        ({"area": "POLYGON((1 2, 3"}, "polygon"),
        ({"area": "POLYGON((0 0, 385000 0, 0 6672000, 0 0))"}, "longitude"),
        ({"area": "POLYGON((0 0, 1 1, 2 2, 0 0))"}, "encloses nothing"),
    ]:
        for url in ("/api/v1/analysis/totals/", "/analysis/results/totals"):
            response = client.get(url, query)
            assert response.status_code == 400 and words in response.json()["detail"], query


def test_more_hexagons_than_can_be_made_are_refused(chainage, table):
    sections = "".join(f"s{at},100000\n" for at in range(2000))
    chainage("import_network", table("id,length\n" + sections))
    with pytest.raises(CommandError, match="too small"):
        chainage("analyse", "totals", "--by", "hexagon", "--resolution", 11, "--out", "out.csv")


def test_what_a_simulated_survey_shows_is_called_simulated(camera):
    camera.drive(range(20, 60, 4))
    Survey.objects.update(simulated=True)
    assert ask("totals", attribute="estimate")["simulated"].all()
    assert estimate_table(Estimate.objects.all())["simulated"].all()


def test_the_command_takes_an_area_from_a_file_in_any_crs(chainage, town):
    area = polygon((100, -50), (300, -50), (300, 50), (100, 50))
    geopandas.GeoSeries([area], crs=4326).to_crs(3067).to_file("ward.gpkg")
    chainage("analyse", "totals", "--area", "ward.gpkg", "--attribute", "pci", "--out", "out.csv")
    inside = read_csv("out.csv").set_index("group").loc["inside"]
    assert (inside["length_km"], inside["mean"]) == pytest.approx((0.3, 176 / 3), rel=1e-3)
    with pytest.raises(CommandError, match="polygon"):
        chainage("analyse", "totals", "--area", "town.geojson", "--out", "out.csv")


@needs_shared
def test_somervilles_totals_are_those_that_geopandas_gives(chainage):
    path, columns = NETWORKS / "somerville_pci_2015.zip", ["pci=OCI", "inspected=Inspection"]
    chainage("import_network", path, "--id", "ID", *(f"--column={each}" for each in columns))
    chainage("export", "hexagons", "--out", "hexagons.gpkg")
    chainage("export", "segments", "--out", "segments.gpkg")
    hexagons, streets = (
        geopandas.read_file(f"{n}.gpkg").to_crs(26986) for n in ("hexagons", "segments")
    )
    cut = streets[["pci", "geometry"]].overlay(hexagons[["group", "geometry"]])
    sums = (
        cut.assign(m=cut.length, part=cut.length * cut["pci"]).groupby("group")[["m", "part"]].sum()
    )
    ours = hexagons.set_index("group").query("length_km > 0.1")
    assert (1000 * ours["length_km"]).tolist() == pytest.approx(
        sums["m"][ours.index].tolist(), abs=3
    )
    means = (sums["part"] / sums["m"])[ours.index]
    assert ours["mean"].tolist() == pytest.approx(means.tolist(), abs=0.2)

import random

import pytest
from django.core.management import CommandError

from assets import selectors
from assets.models import Inspection, Segment, Traffic, Weather, Work
from tests.samples import NETWORKS, feature, geojson, needs_shared, spot
from twin.models.states import State

DATA = NETWORKS.parent
FILES = {
    "condition": "segment,date,pci,iri\n001,2020-05-01,70,1.5\n002,2020-05-01,,2.25\n",
    "work": "segment,date,treatment,cost\n001,2020-05-01,Overlay,1234.56\n",
    "traffic": "segment,date,aadt,trucks\n001,2020-05-01,12000,\n",
    "weather": "date,tmin,tmax,rain\n2020-05-01,-1.5,9,0\n",
    "sensor": "time,segment,acc_z,strain\n2020-05-01 10:00:00.25,001,9.8,\n2020-05-02,001,,3\n",
}


def readings(measure):
    found = selectors.inspections(Segment.objects.all()).query("measure == @measure")
    codes = dict(Segment.objects.values_list("pk", "code"))
    return {codes[row.segment_id]: row.value for row in found.itertuples()}


@pytest.mark.parametrize("kind", FILES)
def test_importing_a_file_twice_changes_nothing(chainage, town, table, kind):
    first = chainage("import_table", kind, table(FILES[kind]))
    assert (first["rows"], first["rejected"]) == (FILES[kind].count("\n") - 1, [])
    again = chainage("import_table", kind, table(FILES[kind]))
    assert (first["added"] > 0, again["added"], again["changed"]) == (True, 0, 0)


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_exported_records_import_again_to_the_same_data(chainage, town, table, kind, extension):
    chainage("import_table", kind, table(FILES[kind]))
    chainage("export", kind, "--out", f"out.{extension}")
    again = chainage("import_table", kind, f"out.{extension}")
    assert (again["added"], again["changed"], again["rejected"]) == (0, 0, [])
    assert again["rows"] >= FILES[kind].count("\n") - 1


def test_each_kind_stores_its_values(chainage, town, table):
    for kind, text in FILES.items():
        chainage("import_table", kind, table(text))
    assert readings("iri") == {"001": 1.5, "002": 2.25}
    assert str(Work.objects.get().cost) == "1234.56"
    assert Traffic.objects.values_list("aadt", "trucks").get() == (12000, None)
    assert Weather.objects.values_list("tmin", "tmax", "rain").get() == (-1.5, 9, 0)


def test_a_european_spreadsheet_gives_the_same_records_as_a_clean_file(chainage, town, table):
    chainage("import_table", "condition", table(FILES["condition"]))
    messy = "Relevé 2020\n\nSEGMENT; Date ;PCI;IRI (m/km)\n"
    messy += "001;1 May 2020;70;1,5\n;;;\n002;1-May-20;;2,25\n"
    result = chainage("import_table", "condition", table(messy, encoding="cp1252"))
    assert (result["rows"], result["added"], result["changed"]) == (2, 0, 0)


@pytest.mark.parametrize(
    "text",
    [
        "segment;date;aadt;trucks\n001;2020;12.000;7,5\n",
        'segment,date,aadt,trucks\n001,2020,"12,000",7.5\n',
        "segment,date,aadt,trucks\n001,2020,\uff11\uff12000,7.5\nTotal,,12000,7.5\n",
    ],
)
def test_the_rest_of_a_file_settles_its_thousands(chainage, town, table, text):
    assert chainage("import_table", "traffic", table(text))["rejected"] == []
    assert Traffic.objects.values_list("aadt", "trucks").get() == (12000, 7.5)
    with pytest.raises(CommandError, match=r"12\.000 could have a thousands separator"):
        chainage("import_table", "traffic", table("segment;date;aadt\n001;2020;12.000\n"))


def test_a_row_of_units_under_the_header_is_obeyed(chainage, town, table):
    chainage("import_table", "weather", table("date,tmin,rain\n,°F,(in)\n2020-01-05,(4),0.5\n"))
    assert Weather.objects.values_list("tmin", "rain").get() == (-20, 12.7)


def test_each_rejected_row_has_its_reason(chainage, town, table):
    rows = ["001,2020-05-01,1.5", "1,2020-05-01,2", "002,2999-01-01,2", "002,soon,2", "002,,2"]
    rows += ["002,2020-05-01,999", "002,2020-05-01,", ",2020-05-01,2"]
    result = chainage("import_table", "condition", table("\n".join(["segment,date,iri", *rows])))
    assert readings("iri") == {"001": 1.5}
    assert [(each["item"], each["reason"]) for each in result["rejected"]] == [
        ("row 3", "segment '1' is not in the road network"),
        ("row 4", "date '2999-01-01' is in the future"),
        ("row 5", "date 'soon' is not a date"),
        ("row 6", "it has no date"),
        ("row 7", "iri '999' is not a number from 0.1 to 20 m/km, or a word on its scale"),
        ("row 8", "it has no iri"),
        ("row 9", "it names no segment, route or position"),
    ]


def test_unclear_dates_and_units_are_asked_about(chainage, town, table):
    file = table("segment,date,iri\n001,03/04/2020,95\n002,05/06/2020,170\n")
    with pytest.raises(CommandError, match="--unit iri="):
        chainage("import_table", "condition", file)
    with pytest.raises(CommandError, match="--dates day-first"):
        chainage("import_table", "condition", file, "--unit", "iri=in/mi")
    chainage("import_table", "condition", file, "--unit", "iri=in/mi", "--dates", "day-first")
    assert readings("iri") == pytest.approx({"001": 1.50, "002": 2.68}, abs=0.005)


def test_a_corrected_file_replaces_values_and_can_be_undone(chainage, town, table):
    chainage("import_table", "traffic", table("segment,date,aadt,trucks\n001,2020,900,40\n"))
    assert (
        chainage("import_table", "traffic", table("segment,date,aadt\n001,2020,950\n"))["changed"]
        == 1
    )
    assert Traffic.objects.values_list("aadt", "trucks").get() == (950, 40)
    chainage("undo_import")
    assert Traffic.objects.values_list("aadt", "trucks").get() == (900, 40)


def test_an_agencys_own_scale_reaches_the_twin(chainage, town, table):
    chainage("set_scale", "overall", "--best", 10, "--worst", 1)
    chainage("import_table", "condition", table("segment,date,Overall\n004,2020,5.5\n"))
    assert State.objects.get(segment__code="004").level == pytest.approx(0.5)
    chainage("set_scale", "overall", "--degraded", 8, "--failed", 5.5)
    assert State.objects.get(segment__code="004").level == pytest.approx(0.6)
    with pytest.raises(CommandError, match="in order"):
        chainage("set_scale", "overall", "--failed", 9)


def test_stretches_are_weighted_by_overlap_even_across_files(chainage, town, table):
    chainage("import_table", "condition", table("route,from,to,date,rut\na1,0,0.1,2020,8\n"))
    chainage(
        "import_table", "condition", table("route,from,to,date,rut\nA1,000+100,000+700,2020,4\n")
    )
    assert readings("rut") == {"001": 5, "002": 4}


def test_the_cost_of_a_stretch_is_shared_by_length(chainage, town, table):
    chainage(
        "import_table",
        "work",
        table("route,from,to,date,treatment,cost\nA1,0.3,0.7,2020,Seal,800\n"),
    )
    works = Work.objects.order_by("segment").values_list("cost", "start_share", "end_share")
    assert list(works) == [(200, 0.75, 1), (600, 0, 0.5)]


def test_points_land_on_one_segment(chainage, town, table):
    lon, lat = spot(205, 150)
    rows = f"A1,0.4,,,2020,1\nA1,0.39,,,2020,2\n,,{lat},{lon},2020,3\n"
    rows += "A1,1.2,,,2020,4\n,,1,1,2020,5\nB9,1,,,2020,6"
    result = chainage("import_table", "condition", table(f"route,from,lat,lon,date,rut\n{rows}"))
    assert readings("rut") == {"002": 1, "001": 2, "003": 3}
    assert [each["item"] for each in result["rejected"]] == ["row 5", "row 6", "row 7"]


def test_track_geometry_keeps_its_worst_value_on_its_own_track(chainage, tmp_path, table):
    line = {"route": "L", "from": "001+000", "to": "001+400"}
    tracks = [feature((0, n), (400, n), id=f"T{n}", track=str(n), **line) for n in (1, 2)]
    chainage("import_network", geojson(tmp_path / "r.geojson", tracks), "--mode", "rail")
    rows = "L,2,001+010,2020,4\nL,2,001+200,2020,-19\nL,2,1.3,2020,6\n"
    chainage("import_table", "condition", table(f"route,track,chainage,date,level\n{rows}"))
    assert readings("level") == {"T2": -19}


@pytest.mark.parametrize("seed", range(3))
def test_random_stretches_cover_exactly_their_own_length(chainage, table, seed):
    chance = random.Random(seed)
    marks = [0, *sorted(chance.sample(range(1, 5000), 12)), 5000]
    ends = [chance.sample(pair, 2) for pair in zip(marks, marks[1:], strict=False)]  # noqa: RUF007
    rows = "".join(f"S{n},R,{a},{b}\n" for n, (a, b) in enumerate(ends))
    chainage("import_network", table(f"id,route,from_m,to_m\n{rows}"))
    spans = {f"T{n}": chance.sample(range(5000), 2) for n in range(20)}
    rows = "".join(f"R,{a},{b},2020,{name}\n" for name, (a, b) in spans.items())
    chainage("import_table", "work", table(f"route,from,to,date,treatment\n{rows}"))
    for name, (start, end) in spans.items():
        works = Work.objects.filter(treatment=name)
        covered = sum((w.end_share - w.start_share) * w.segment.length_m for w in works)
        assert covered == pytest.approx(abs(end - start), abs=0.1)


def test_search_finds_a_route_and_chainage(town):
    for text in ("A1 0.7", "a1 + 0,7", "A1 000+700", "High Street km 0.7", "A1 700 m"):
        (match,) = selectors.search(Segment.objects.all(), text)
        assert (match.segment.code, match.place) == ("002", "A1 0.700 km")
        assert match.position == pytest.approx(spot(700, 0), abs=1e-5)
    assert [match.segment.code for match in selectors.search(Segment.objects.all(), "mill")] == [
        "003"
    ]


@needs_shared
def test_boston_takes_records_by_id_and_by_mile(chainage, table):
    columns = [f"--column={pair}" for pair in ("route=ROUTEKEY", "from=ROUTEFROM", "to=ROUTETO")]
    network = NETWORKS / "boston_interstates_2015.geojson"
    chainage("import_network", network, "--id", "ROADSEGMENT_ID", "--prefix", "id", *columns)
    chainage("set_scale", "psi", "--best", 5, "--worst", 0)
    history = chainage(
        "import_table", "condition", DATA / "histories/boston_interstates/psi_timeline.csv.gz",
        "--column", "date=psiyear",
    )  # fmt: skip
    assert history["rows"] > 6000
    chainage(
        "import_table", "condition", table("route,from,to,date,rut\nI95 SB,57.55,57.58,2020,7\n")
    )
    (match,) = selectors.search(Segment.objects.all(), "I95 SB 57.56")
    assert Inspection.objects.get(measure="rut").segment == match.segment
    assert (match.segment.code, match.place) == ("id262916", "I95 SB 57.560 mi")


@needs_shared
def test_sncf_takes_records_by_kilometre_point(chainage, table):
    columns = [f"--column={pair}" for pair in ("route=code_ligne", "from=pkd", "to=pkf")]
    chainage(
        "import_network",
        NETWORKS / "sncf_regime_exploitation_lignes.zip",
        "--mode",
        "rail",
        "--split",
        2000,
        *columns,
    )
    chainage("import_table", "condition", table("route,from,date,twist\n420000,562+900,2020,12\n"))
    (match,) = selectors.search(Segment.objects.all(), "420000 562+900")
    assert Inspection.objects.get().segment == match.segment
    assert match.position == pytest.approx([-3.833, 48.578], abs=0.01)  # Morlaix station


@needs_shared
def test_real_weather_in_fahrenheit_and_inches(chainage):
    command = ["import_table", "weather", DATA / "context/boston_logan_daily_weather.csv.gz"]
    with pytest.raises(CommandError, match="--unit temperature="):
        chainage(*command)
    command.append("--unit=temperature=F")
    with pytest.raises(CommandError, match="--unit rain=in"):
        chainage(*command)
    assert chainage(*command, "--unit=rain=in")["rows"] == 8664
    first = Weather.objects.order_by("date").values_list("tmax", "rain")[0]
    assert first == pytest.approx((24.444, 26.162), abs=0.001)

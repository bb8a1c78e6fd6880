"""A user of East gets the same answers whether or not West exists."""

import asyncio
import difflib
import io
import re
import zipfile
from pprint import pformat

from django.core.management import call_command
from django.utils import timezone
from pypdf import PdfReader

from accounts.models import District
from assets.network import load_network
from core import counters, live
from core.models import Counter
from detection.models import Frame, Survey
from tests.accounts.routes import LOCAL, ROUTES, SOCKETS, filled, patterns, urls_of, writes_of
from tests.accounts.sockets import credentials, heard
from tests.accounts.world import attempt
from tests.samples import days_ago, drive, feature, geojson

# What differs between any two requests, or counts changes without saying what they were.
NOISE = re.compile(
    r'\b[A-Za-z0-9]{64}\b|data-last-event="\d+"|"version": ?"\w+"|"timeStamp":"[^"]+"'
)
CREWS_OWN = re.compile("field|alert|order")  # where a crew is shown something else than an admin
ABOUT_PLANS = re.compile("plan|order|layer|view|^segment$|export|board")
FRAME = re.compile('<header class="top">.*?</header>', re.DOTALL)  # with its count of alerts


def seen(client, url, method="get", body=None):
    answer = attempt(client, method, url, body)
    assert answer.status_code < 500, (url, answer.exc_info)
    text = answer.body.decode("latin-1")
    if text.startswith("%PDF"):
        text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(answer.body)).pages)
    elif text.startswith("PK"):
        text = str([(f.filename, f.CRC) for f in zipfile.ZipFile(io.BytesIO(answer.body)).filelist])
    return f"{answer.status_code} {answer.get('Location')} {answer.changed}\n{NOISE.sub('', text)}"


def reading(client, rows, wanted=lambda name: True):
    rows = rows | {"version": load_network(client.user.district_ids).version}
    return {
        (pattern.name, at): seen(client, url)
        for pattern in patterns()
        if LOCAL in ROUTES[pattern.name].read and wanted(pattern.name)
        for at, url in enumerate(urls_of(pattern, rows))
    }


def differences(before, after):
    def lines(text):
        return re.split(r"(?<=[,>\n])", text)

    return {
        key: list(difflib.unified_diff(lines(before[key]), lines(after[key]), n=0))[:12]
        for key in before
        if before[key] != after[key]
    }


def is_a_districts_list(name):
    route = ROUTES[name]
    return not (route.common or route.row or all("{" in query for query in route.queries))


def test_a_user_of_one_district_learns_nothing_of_another(chainage, world, signed_in, monkeypatch):
    local, east = world.fill("East", 0, "iri")
    crew, everywhere = signed_in("crew", "East"), signed_in("admin")
    now = timezone.now()

    def read_everything():
        with monkeypatch.context() as patch:
            patch.setattr(timezone, "now", lambda: now)
            lists = reading(everywhere, east, is_a_districts_list)
            return reading(local, east), reading(crew, east, CREWS_OWN.search), lists

    before, quiet_from = read_everything(), live.latest_id()
    _, west = world.fill("West", 1000, "rut")
    after = read_everything()
    leaks = {who: differences(before[at], after[at]) for at, who in enumerate(("admin", "crew"))}
    leaks["by id"] = differences(*asking_for(local, everywhere, west))

    live.publish("alert", {"last": True}, district_id=east["district"])
    for path in SOCKETS:
        events = asyncio.run(heard(path, credentials(local)[0], quiet_from, live.latest_id()))
        leaks[path] = [each for each in events if "last" not in each]

    # A plan of the whole network does change East's own work, and must show no more than that.
    wide = chainage("plan", "--years", 2, "--budget", 7654321, "--out", "plan.csv")
    chainage("approve_plan", wide["plan"])
    pages = reading(local, east | {"plan": wide["plan"]}, ABOUT_PLANS.search)
    leaks["wide plan"] = [key for key in pages if re.search("West|7,?654,?321", pages[key])]

    # West has nothing that these could give away, so they are not tested. Add it in world.py.
    old, new = ({key: FRAME.sub("", each[2][key]) for key in each[2]} for each in (before, after))
    leaks["untested"] = {name for name, _ in old} - {name for name, _ in differences(old, new)}
    assert not any(leaks.values()), pformat(leaks)


def asking_for(local, everywhere, west):
    """Each request that names one of West's rows, beside the same for a row that is not there."""
    missing = {kind: 900_000 + at for at, kind in enumerate(west)}
    missing |= {"name": "Nowhere", "code": "Nothing-1", "version": "0" * 16}
    west = west | {"version": load_network().version}
    hidden, absent = {}, {}
    for pattern in patterns():
        route = ROUTES[pattern.name]
        methods = {"get": route.read} | dict.fromkeys(writes_of(pattern), route.write)
        for method in (m for m in methods if LOCAL in methods[m] and not route.common):
            bodies = [
                filled(route.sends, rows) if method != "get" else {} for rows in (west, missing)
            ]
            for url, other in zip(urls_of(pattern, west), urls_of(pattern, missing), strict=True):
                if (url, bodies[0]) == (other, bodies[1]):
                    continue
                if (
                    method == "get"
                    and (status := attempt(everywhere, method, url).status_code) != 200
                ):
                    absent["is there", url], hidden["is there", url] = "200", str(status)
                hidden[method, url] = seen(local, url, method, bodies[0])
                absent[method, url] = seen(local, other, method, bodies[1])
                for kind in missing:
                    text = absent[method, url]
                    absent[method, url] = text.replace(str(missing[kind]), str(west[kind]))
    return absent, hidden


def test_a_surveys_table_cannot_ask_where_another_districts_segment_is(
    town, signed_in, work_off, tmp_path
):
    east, folder = signed_in("manager", "East"), drive(tmp_path / "drive", [20, 40], north_m=900)
    (folder / "places.csv").write_text("file,segment\n0020.jpg,001\n0040.jpg,nothing")
    survey = east.post("/api/v1/surveys/", {"name": "Probe"}).json()["id"]
    for path in folder.iterdir():
        with path.open("rb") as file:
            east.post(f"/api/v1/surveys/{survey}/photos/", {"photos": [file]})
    east.post(f"/api/v1/surveys/{survey}/submit/")
    work_off()
    real, unreal = Frame.objects.order_by("name").values_list("lat", "reason")
    assert real[0] is unreal[0] is None
    assert "'001' is not in the road network" in real[1]


def test_what_spans_districts_goes_when_a_user_has_only_some_of_them(camera, signed_in):
    both, device = signed_in("manager", "East", "West"), signed_in("device", "East", "West")
    camera.drive([20, 40])
    Survey.objects.update(created_by=both.user)
    batch = [{"time": "2020-01-01T00:00Z", "strain": 1, "segment": code} for code in ("001", "003")]
    for reading in batch:
        device.post("/api/v1/readings/", reading, "application/json")

    def counts():
        return [len(both.get(f"/api/v1/{p}/").json()["results"]) for p in ("surveys", "devices")]

    assert counts() == [1, 1]
    both.user.districts.remove(District.objects.get(name="West"))
    assert counts() == [0, 0]


def test_a_districts_plan_is_outdated_only_by_its_own_records(chainage, town, table, signed_in):
    chainage("plan", "--years", 2, "--budget", 1000, "--district", "East", "--out", "plan.csv")
    east = signed_in("viewer", "East")
    for code, outdated in (("001", False), ("003", True)):
        chainage("import_table", "condition", table(f"segment,date,pci\n{code},{days_ago(1)},9\n"))
        assert east.get("/plans/1/").context["outdated"] == outdated


def test_the_sizes_of_districts_follow_the_network(chainage, town, tmp_path, signed_in):
    def sizes():
        rows = signed_in("admin").get("/users/districts/").context["rows"]
        return {district.name: (count, round(km, 1)) for district, count, km in rows}

    before = sizes()
    added = feature((0, 900), (500, 900), id="N1", district="North")
    chainage("import_network", geojson(tmp_path / "north.geojson", [added]))
    assert (before["West"], sizes()) == ((2, 1.0), before | {"North": (1, 0.5)})


def test_a_districts_plan_that_was_outdated_before_an_upgrade_still_is(chainage, town, signed_in):
    chainage("plan", "--years", 2, "--budget", 1000, "--district", "East", "--out", "plan.csv")
    call_command("migrate", "twin", "0006", verbosity=0)
    Counter.objects.filter(name__startswith="states ").delete()
    counters.bump("states")
    call_command("migrate", verbosity=0)
    assert signed_in("viewer", "East").get("/plans/1/").context["outdated"]

import re
import uuid

from playwright.sync_api import expect

from tests.browser.test_main_job import COLOUR_IN_THE_MIDDLE
from tests.installation import eventually
from tests.samples import drive, geojson, photo, read_csv, spot, town_features

STORED_TEXT = """async () => {
  const asked = (wish) => new Promise((done) => (wish.onsuccess = () => done(wish.result)));
  const database = await asked(indexedDB.open("chainage-field"));
  const records = await asked(database.transaction("sealed").objectStore("sealed").getAll());
  const cache = await caches.open((await caches.keys())[0]);
  const pages = await Promise.all((await cache.matchAll()).map((each) => each.text()));
  return records.map(({ value }) => new TextDecoder().decode(value.data)).concat(pages).join();
}"""

LOSE_THE_FIRST_ANSWER = """
  const [real, closings] = [fetch, (window.closings = [])];
  window.fetch = async (url, options) => {
    const response = await real(url, options);
    if (url.endsWith("/close/") && closings.push(response.status) === 1) throw new TypeError();
    return response;
  };
"""


def town_with(installation, *roles):
    installation.run(
        "import_network", geojson(installation.folder / "town.geojson", town_features())
    )
    return [
        installation.run("add_user", f"{role}-{at}", "--role", role)
        for at, role in enumerate(roles)
    ]


def stand_at(page, east_m, north_m):
    lon, lat = spot(east_m, north_m)
    page.context.grant_permissions(["geolocation"])
    page.context.set_geolocation({"longitude": lon, "latitude": lat, "accuracy": 5})


def close_job(page, card, cost):
    card.get_by_role("button", name="Close job").click()
    form = page.get_by_role("dialog")
    form.get_by_label("Real cost").fill(cost)
    taken = {"name": "after.jpg", "mimeType": "image/jpeg", "buffer": photo(1, 1)}
    form.get_by_label("Photo").set_input_files(taken)
    form.get_by_role("button", name="Record the work").click()
    expect(card).to_have_count(0)


def test_from_a_survey_s_alert_through_a_closed_job_to_a_repainted_map(installation, visit):
    planning, working = town_with(installation, "planner", "crew")
    card = drive(installation.folder / "card", range(20, 180, 20), ["pothole"], north_m=300)
    installation.run("survey", card)
    installation.serve()
    planner, crew = visit(planning), visit(working, "phone")

    def rows(path):
        return installation.api(planning["token"], "GET", path)["results"]

    planner.goto("/field/")
    planner.get_by_role("link", name="Order work").first.click()
    planner.get_by_label("Treatment").select_option("reconstruction")
    planner.get_by_role("combobox", name="Crew").select_option(working["name"])
    planner.get_by_role("button", name="Order the work").click()
    expect(
        planner.get_by_role("heading", name="Reconstruction: Pothole on Back Row")
    ).to_be_visible()
    lon, lat = spot(250, 300)
    planner.goto(f"/?at={lat}_{lon}_18")
    expect(planner.locator("#defect-count")).to_contain_text("in view")
    before = eventually(
        lambda: any(colour := planner.evaluate(COLOUR_IN_THE_MIDDLE) or []) and colour
    )
    planner.evaluate("window.neverReloaded = true")

    crew.goto("/field/")
    job = crew.locator(".job").filter(has_text="Reconstruction")
    expect(job.locator(".box text")).to_have_text("Pothole")
    expect(job.get_by_role("img")).to_have_js_property("naturalWidth", 512)
    expect(job.get_by_role("link", name="Navigate")).to_have_attribute(
        "href", re.compile(rf"{lat:.4f}"[:-1] + r"\d+%2C24\.9")
    )
    job.get_by_role("button", name="Acknowledge").click()
    expect(job).to_contain_text(f"Taken by {working['name']}")
    close_job(crew, job, "48200.50")
    expect(crew.get_by_text("Order 1 is closed")).to_be_visible()
    expect(crew.get_by_text("Nothing to do")).to_be_visible()

    eventually(lambda: planner.evaluate(COLOUR_IN_THE_MIDDLE) != before)
    expect(planner.locator("#defect-count")).not_to_contain_text("in view")
    assert planner.evaluate("window.neverReloaded")
    [work] = rows("works/")
    assert (work["segment"], work["treatment"], work["cost"]) == (
        "004",
        "reconstruction",
        "48200.50",
    )
    assert rows("defects/") == rows("alerts/?open=true") == []
    installation.run("forecast", "--at", work["date"], "--out", "now.csv")
    assert (
        read_csv(installation.folder / "now.csv").set_index("segment")["degradation"]["004"] < 0.02
    )
    planner.goto("/field/orders/1/")
    expect(planner.get_by_role("img", name="The finished work")).to_have_js_property(
        "naturalWidth", 512
    )


def test_work_done_offline_is_sent_once_and_only_by_its_owner(installation, visit):
    planning, first, second = town_with(installation, "planner", "crew", "crew")
    installation.serve()
    port = installation.url.rpartition(":")[2]

    def api(method, path, **body):
        return installation.api(planning["token"], method, path, json=body or None)

    where = {"id": str(uuid.uuid4()), "kind": "pothole", "severity": 3, "where": "A1 0.1"}
    taken = {"photo": ("before.jpg", photo(2, 2))}
    installation.api(second["token"], "POST", "field/report/", data=where, files=taken)
    for segment_id, due in ((3, "2040-01-01"), (4, "2041-01-01")):
        api("POST", "work-orders/", segment_id=segment_id, due=due)
    # A page of its own, since `visit` fails on the refusals that this test is about.
    signed_in, errors = visit(first, "phone"), []
    phone = signed_in.context.new_page()
    signed_in.close()
    phone.on("pageerror", errors.append)
    phone.on("dialog", lambda question: question.accept())
    jobs, unsent = phone.locator(".job"), phone.locator(".unsent")

    def sign_in(who):
        phone.goto("/field/")
        phone.get_by_label("Name").fill(who["name"])
        phone.get_by_label("Password").fill(who["password"])
        phone.get_by_role("button", name="Sign in").click()

    stand_at(phone, 100, 295)
    phone.goto("/field/")
    expect(jobs).to_contain_text(["Pothole", "Mill Lane", "Back Row"])
    expect(jobs.get_by_role("img")).to_be_visible()
    phone.evaluate("navigator.serviceWorker.ready.then(() => true)")
    devtools = phone.context.new_cdp_session(phone)
    manifest = devtools.send("Page.getAppManifest")
    assert "Chainage Field" in manifest["data"] and manifest["errors"] == []

    installation.stop()
    phone.reload()
    expect(phone.get_by_text("No connection")).to_be_visible()
    expect(jobs.get_by_role("img")).to_have_js_property("naturalWidth", 512)
    phone.get_by_label("Distance").check()
    expect(jobs).to_contain_text(["Back Row50 m", "Pothole", "Mill Lane"])
    for street, cost in (("Back Row", "120"), ("Mill Lane", "340")):
        close_job(phone, jobs.filter(has_text=street), cost)
    stand_at(phone, 600, 200)  # in a field
    phone.get_by_role("button", name="Report a defect").click()
    form = phone.get_by_role("dialog")
    form.get_by_role("combobox", name="Defect").select_option("debris")
    form.get_by_label("Severity").select_option("3")
    form.get_by_label("Note").fill("A fallen branch")
    expect(form).to_contain_text("Placed where you are")
    form.get_by_role("button", name="Report").click()
    expect(unsent).to_have_count(3)
    expect(phone.get_by_text("3 not sent yet")).to_be_in_viewport()
    phone.reload()
    expect(unsent).to_have_count(3)

    phone.get_by_role("button", name="Sign out").click()
    expect(phone.get_by_text("Nobody is signed in")).to_be_visible()
    stored = phone.evaluate(STORED_TEXT) + phone.content()
    assert "Close the job" in stored
    assert not [each for each in ("Mill Lane", "fallen branch", first["name"]) if each in stored]

    installation.serve(port=port)
    api("POST", "work-orders/1/cancel/", note="The water main comes first.")
    sign_in(second)
    expect(jobs).to_contain_text(["Back Row"])
    expect(unsent).to_have_count(0)
    assert api("GET", "works/")["results"] == []
    phone.locator(".account summary").click()
    phone.get_by_role("button", name="Sign out").click()
    expect(phone.get_by_label("Password")).to_be_visible()

    phone.add_init_script(LOSE_THE_FIRST_ANSWER)
    sign_in(first)
    expect(phone.locator(".refused")).to_contain_text(["water main", "within 30 m"])
    assert phone.evaluate("closings") == [200, 200, 400]
    assert [work["cost"] for work in api("GET", "works/")["results"]] == ["120.00"]

    api("POST", "work-orders/1/reopen/")
    unsent.filter(has_text="Mill Lane").get_by_role("button", name="Send again").click()
    unsent.filter(has_text="Debris").get_by_role("button", name="Edit").click()
    expect(form.get_by_label("Note")).to_have_value("A fallen branch")
    form.get_by_label("Place").fill("A1 0.6")
    form.get_by_role("button", name="Report").click()
    expect(jobs).to_contain_text(["Debris on High Street"])
    expect(unsent).to_have_count(0)
    done = api("GET", "work-orders/")["results"]
    assert [(each["real_cost"], bool(each["photo"]), each["closed_by"]) for each in done] == [
        ("340.00", True, first["name"]),
        ("120.00", True, first["name"]),
    ]
    assert errors == []

import re

import pytest
from playwright.sync_api import expect

from tests.installation import eventually
from tests.samples import drive, geojson, read_csv, spot, town_features

GREY = [163, 171, 181]
COLOUR_IN_THE_MIDDLE = """() => {
  const map = document.getElementById("map").getBoundingClientRect();
  const [x, y] = [map.x + map.width / 2, map.y + map.height / 2];
  for (const canvas of document.querySelectorAll("canvas.leaflet-tile-loaded")) {
    const box = canvas.getBoundingClientRect();
    if (x < box.left || x >= box.right || y < box.top || y >= box.bottom) continue;
    return [...canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data].slice(0, 3);
  }
}"""


def test_from_upload_through_the_live_map_to_an_exported_plan(installation, visit):
    folder = installation.folder
    installation.run("import_network", geojson(folder / "town.geojson", town_features()))
    people = {
        r: installation.run("add_user", r, "--role", r) for r in ("manager", "planner", "crew")
    }
    installation.serve()
    manager, planner, crew = (
        visit(people["manager"]),
        visit(people["planner"]),
        visit(people["crew"], "phone"),
    )

    lon, lat = spot(110, 300)  # on Back Row, which has no rating
    planner.goto(f"/?at={lat}_{lon}_18")
    expect(planner.locator("#legend")).to_contain_text("Unknown0.3 km")
    eventually(lambda: planner.evaluate(COLOUR_IN_THE_MIDDLE) == GREY)
    fetched = []
    planner.on("request", lambda request: fetched.append(request.url))

    manager.get_by_role("link", name="Surveys").click()
    photos = drive(folder / "card", range(20, 280, 20), ["pothole"], north_m=300)
    (photos / "notes.jpg").write_text("not a photo")
    manager.get_by_label("Footage", exact=True).set_input_files(sorted(photos.iterdir()))
    manager.get_by_role("button", name="Upload").click()
    expect(manager.locator("#progress")).to_have_text("Done")
    expect(manager.get_by_role("row", name="notes.jpg")).to_contain_text("not a JPEG")

    expect(planner.locator("#legend")).not_to_contain_text("Unknown")
    assert planner.evaluate(COLOUR_IN_THE_MIDDLE) != GREY
    expect(planner.locator("#defect-count")).to_contain_text("in view")
    assert not [url for url in fetched if "/tiles/" in url or "/static/" in url]

    crew.get_by_role("link", name="Alert: Pothole on Back Row").first.click()
    crew.get_by_role("button", name="Acknowledge").first.click()
    expect(crew.get_by_text("Taken by crew")).to_be_visible()

    planner.locator("#map").click()
    panel = planner.locator("#panel")
    expect(panel.get_by_role("heading", name="Back Row")).to_be_visible()
    expect(panel.locator(".box text").first).to_be_visible()
    expect(planner.locator(".photo img").first).to_have_js_property("naturalWidth", 512)
    expect(panel.locator(".chart polyline")).to_be_visible()
    expect(panel.locator("#planned")).to_contain_text("no plan yet")

    plans = planner.context.new_page()
    plans.goto("/plans/")
    plans.get_by_label("Budget for each year").fill("500,000")
    plans.get_by_role("button", name="Make a plan").click()
    with plans.expect_download(timeout=120_000) as download:
        plans.get_by_role("link", name="Export CSV").click(timeout=120_000)
    schedule = read_csv(download.value.path())
    assert schedule.groupby("year")["cost"].sum().max() <= 500_000
    work = schedule.query("segment == '004'").iloc[0]
    wording = f"{work['treatment'].replace('_', ' ').capitalize()} in {work['year']}"
    expect(panel.locator("#planned")).to_contain_text(wording)

    planner.get_by_label("Colour by").select_option("work")
    planner.get_by_role("button", name="Whole network").click()
    expect(planner.locator("#figures")).to_contain_text(f"${schedule['cost'].sum():,.0f}")
    planner.get_by_role("searchbox").fill("A1 0.7")
    planner.keyboard.press("Enter")
    expect(panel).to_contain_text("segment 002")
    expect(planner).to_have_url(re.compile("layer=work.*segment=2"))


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_a_first_hour_in_the_import_wizard(installation, visit, size):
    page = visit(installation.serve()["sign_ins"][0], size)
    file = installation.folder / "streets.csv"
    lines = [
        f'0{n};Street {n};{50 + n};26;"LINESTRING (385000 667{n}000, 385400 667{n}000)"'
        for n in (1, 2, 3)
    ]

    def preview(rows):
        file.write_text("\n".join(["Streets, 2020", "Section ID;Street;OCI;Width;Shape", *rows]))
        page.get_by_label("File").set_input_files(file)
        page.get_by_role("button", name="Preview").click()

    def answer(label, text):
        page.get_by_label(label).fill(text)
        page.get_by_role("button", name="Check again").click()

    page.get_by_role("link", name="Import a network").click()
    preview(lines)
    expect(page.locator("#question")).to_contain_text("coordinate system")
    expect(page.locator("[name='column.pci']")).to_have_value("OCI")
    expect(page.get_by_label("Unit of width")).to_have_value("ft")
    answer("Coordinate system", "EPSG:3067")
    expect(page.locator("#question")).to_contain_text("no date")
    answer("Date for undated rows", "2020-06-01")
    expect(page.locator("#summary")).to_contain_text("1.2 km")
    expect(page.locator("#sketch-map canvas")).to_be_visible()
    page.get_by_role("button", name="Import", exact=True).click()
    page.get_by_role("link", name="Open the map").click(timeout=120_000)
    expect(page.locator("#figures")).to_contain_text("Mean condition52")

    page.get_by_role("link", name="Data").click()
    preview([lines[0].replace("Street 1", "Elm Street"), lines[1]])
    expect(page.get_by_label("Coordinate system")).to_have_value("EPSG:3067")
    answer("Date for undated rows", "2020-06-01")
    expect(page.locator("#summary")).to_contain_text("Changed: 01 (name)")
    expect(page.locator("#summary")).to_contain_text("history kept: 03")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("button", name="Import", exact=True).click()
    page.get_by_role("button", name="Undo this import").click(timeout=120_000)
    expect(page.get_by_role("heading", name="Undone")).to_be_visible()

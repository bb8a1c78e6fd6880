import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from assets.tiles import MOST_LINES
from tests.installation import eventually
from tests.samples import days_ago, drive, feature, geojson, spot, town_features
from tests.sensors import test_motion as motion

FAIR, SATISFACTORY, SPENT, FAINT = "#e3c030", "#56a5d8", "#55102c", "#d9dee4"
COLOURS_DRAWN = """() => {
  const found = new Set();
  for (const canvas of document.querySelectorAll("canvas.leaflet-tile-loaded")) {
    if (!canvas.width) continue;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    for (const pixel of new Uint32Array(data.buffer)) if (pixel >>> 24 === 255) found.add(pixel);
  }
  const hex = (rgb) => [0, 8, 16].map((at) => (256 + ((rgb >> at) & 255)).toString(16).slice(1));
  return [...found].map((pixel) => `#${hex(pixel).join("")}`);
}"""


def draws(page, *colours, without=()):
    def is_right():
        drawn = set(page.evaluate(COLOURS_DRAWN))
        return drawn >= set(colours) and not drawn & set(without)

    eventually(is_right, 60)


def link_to(page, **expected):
    def held():
        page.wait_for_timeout(100)
        return {name: values[0] for name, values in parse_qs(urlsplit(page.url).query).items()}

    eventually(lambda: held().items() >= expected.items(), 60)
    return page.url


def names(page):
    return page.locator("#rows button")


def test_filters_table_and_area_narrow_the_view_and_a_link_reproduces_it(installation, visit):
    folder = installation.folder
    installation.run("import_network", geojson(folder / "town.geojson", town_features()))
    track = feature((0, -300), (400, -300), id="T1", name="Branch line")
    installation.run("import_network", geojson(folder / "t.geojson", [track]), "--mode", "rail")
    viewer = installation.run("add_user", "viewer", "--role", "viewer")
    installation.serve()
    page, fetched = visit(viewer), []
    figures = page.locator("#figures")
    expect(figures).to_contain_text("Length2.1 km")
    draws(page, FAIR, SATISFACTORY)

    page.on("request", lambda request: fetched.append(request.url))
    page.get_by_label("Year", exact=True).press("End")
    draws(page, SPENT, without=[FAIR, SATISFACTORY])
    page.get_by_label("Colour by").select_option("failure")
    expect(figures).to_contain_text("Expected to have failed")
    page.get_by_label("Colour by").select_option("condition")
    page.get_by_label("Play the years").click()
    expect(page.locator("#stop-label")).not_to_have_text("Last seen")
    page.get_by_label("Year", exact=True).press("Home")
    expect(page.get_by_label("Play the years")).to_have_attribute("aria-pressed", "false")
    page.get_by_role("radio", name="Rail").check()
    expect(figures).to_have_text("Length0.4 km")
    draws(page, FAINT, without=[FAIR])
    page.get_by_role("radio", name="Road").check()
    draws(page, FAIR)
    assert not [url for url in fetched if "/tiles/" in url]

    page.get_by_role("button", name="Table", exact=True).click()
    expect(names(page)).to_have_text(["Mill Lane", "High Street", "High Street", "Back Row"])
    page.get_by_role("button", name="Name", exact=True).click()
    expect(names(page)).to_have_text(["Back Row", "High Street", "High Street", "Mill Lane"])
    page.get_by_label("Satisfactory").uncheck()
    draws(page, FAIR, without=[SATISFACTORY])
    page.get_by_text("Filters", exact=True).click()
    page.get_by_role("combobox", name="District").select_option("East")
    expect(names(page)).to_have_text(["Back Row", "Mill Lane"])

    page.get_by_role("button", name="Draw area").click()
    size = page.locator("#map").bounding_box()
    for x, y in ((0.02, 0.3), (0.02, 0.9), (0.9, 0.9), (0.5, 0.3)):  # all but the north
        page.locator("#map").click(position={"x": x * size["width"], "y": y * size["height"]})
    page.get_by_role("button", name="Done").click()
    expect(page.locator("#scope")).to_have_text("1 segment in the area")
    names(page).click()
    expect(page.locator("#panel h2")).to_have_text("Mill Lane")
    expect(page.locator("#rows tr")).to_have_attribute("aria-current", "true")

    other = visit(viewer)
    other.goto(link := link_to(page, segment="3", district="East", mode="road", sort="name"))
    for part in ("#figures", "#scope", "#legend", "#rows", "#panel h2"):
        expect(other.locator(part)).to_have_text(page.locator(part).text_content())
    expect(other.get_by_label("Satisfactory")).not_to_be_checked()
    expect(other.get_by_role("radio", name="Road")).to_be_checked()
    expect(other.get_by_role("combobox", name="District")).to_have_value("East")
    places = [each.locator(".outline").bounding_box() for each in (page, other)]
    assert max(abs(places[0][side] - places[1][side]) for side in places[0]) <= 2, link

    other.goto("/?layer=x&stop=x&mode=x&at=1_x&area=x&hide=x&page=x&sort=x&segment=x&plan=x")
    expect(other.locator("#figures")).to_contain_text("Length2.1 km")


def test_a_keyboard_steps_down_the_street_and_a_review_repaints_it(installation, visit):
    folder = installation.folder
    installation.run("import_network", geojson(folder / "town.geojson", town_features()))
    installation.run("survey", drive(folder / "card", [340, 360, 380, 420, 440], ["pothole"]))
    (folder / "work.csv").write_text(f"segment,date,treatment\n001,2001-01-01,{'patching' * 20}")
    installation.run("import_table", "work", "work.csv")
    manager = installation.run("add_user", "manager", "--role", "manager")
    installation.serve()
    page = visit(manager)
    panel, caption = page.locator("#panel"), page.get_by_label("Photo along the segment")
    expect(page.locator("#defect-count")).to_contain_text("in view")

    page.keyboard.type("/High")
    expect(page.locator("#matches button")).to_have_count(2)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(panel).to_be_focused()
    expect(panel).to_contain_text("segment 001")
    assert panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    caption.press("Home")
    before = page.locator(".viewpoint").bounding_box()["x"]
    page.get_by_label("Next photo").focus()
    for chainage in ("0.360", "0.380", "0.420", "0.440"):
        page.keyboard.press("Enter")
        expect(caption).to_have_attribute("aria-valuetext", re.compile(chainage))
    expect(panel).to_contain_text("segment 002")
    expect(page.get_by_label("Next photo")).to_be_disabled()
    assert page.locator(".viewpoint").bounding_box()["x"] != before

    page.goto(link_to(page, segment="2", photo="5"))
    expect(caption).to_have_attribute("aria-valuetext", re.compile("0.440"))
    page.get_by_role("button", name="Whole network").click()
    page.get_by_label("Colour by").select_option("defects")
    expect(page.locator("#figures")).to_contain_text(re.compile("Open defects[1-9]"))
    page.get_by_label("Previous photo").focus()
    for box in installation.api(manager["token"], "GET", "findings/")["results"]:
        decision = {"decision": "rejected"}
        installation.api(manager["token"], "POST", f"findings/{box['id']}/decide/", json=decision)
    expect(page.locator("#figures")).to_contain_text("Open defects0")
    expect(page.locator("#defect-count")).to_be_empty()
    expect(panel.locator("#defects")).to_have_count(0)
    expect(page.get_by_label("Previous photo")).to_be_focused()
    expect(caption).to_have_attribute("aria-valuetext", re.compile("0.440"))

    panel.locator(".lanes [data-segment='1']").click()
    expect(panel).to_contain_text("segment 001")
    page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    lon, lat = spot(200, 100)
    page.goto(f"/?at={lat}_{lon}_17")
    draws(page, "#a81832")
    page.locator("#map").press("Enter")
    expect(panel.locator("h2")).to_have_text("Mill Lane")


def test_a_crowded_map_loses_no_match_to_a_filter_and_recovers_from_an_outage(installation, visit):
    def street(nth, **facts):
        east_m, north_m = nth % 60 * 5, nth // 60 * 5
        return feature((east_m, north_m), (east_m + 4, north_m), inspected=days_ago(1), **facts)

    streets = [street(nth, pci=60) for nth in range(2 * MOST_LINES)]
    streets.insert(MOST_LINES, street(MOST_LINES, pci=5))  # under another
    installation.run("import_network", geojson(installation.folder / "grid.geojson", streets))
    viewer = installation.run("add_user", "viewer", "--role", "viewer")
    installation.serve()
    page, (lon, lat) = visit(viewer, "phone"), spot(150, 200)
    page.goto(f"/?at={lat}_{lon}_10")
    draws(page, FAIR, without=[SPENT])
    page.get_by_text("Legend and filters").click()
    page.get_by_label("Fair").uncheck()
    draws(page, SPENT, without=[FAIR])
    expect(page.locator("#scope")).to_have_text("1 segment in view")
    page.get_by_text("Legend and filters").click()
    page.locator("#map").click()
    expect(page).to_have_url(re.compile("at=.*_12"))

    page.route("**/map/layers/**", lambda route: route.fulfill(body="cut short"))
    page.get_by_label("Colour by").select_option("surveyed")
    expect(page.locator("#problem")).to_contain_text("cannot be reached")
    page.unroute("**/map/layers/**")
    page.get_by_role("button", name="Try again").click()
    draws(page, "#a3abb5", without=[SPENT])
    expect(page.locator("#problem")).to_be_hidden()


def test_readings_repaint_an_open_map_as_they_arrive(installation, visit):
    not_driven, smooth, one_jolt = "#a3abb5", "#1a5fa8", "#e3c030"
    installation.run("import_network", geojson(installation.folder / "t.geojson", town_features()))
    viewer = installation.run("add_user", "viewer", "--role", "viewer")
    van = installation.run("add_user", "van", "--role", "device")
    installation.serve()
    page = visit(viewer)
    page.get_by_label("Colour by").select_option("jolts")
    draws(page, not_driven, without=[smooth, FAIR, SATISFACTORY])

    def send(rows):
        installation.api(van["token"], "POST", "readings/", json=rows.ffill().to_dict("list"))

    send(motion.drive())
    draws(page, not_driven, smooth, without=[one_jolt])
    send(motion.drive(18).eval("time = time + 600"))
    draws(page, not_driven, smooth, one_jolt)
    expect(page.locator("#figures")).to_contain_text("Pothole jolts1")

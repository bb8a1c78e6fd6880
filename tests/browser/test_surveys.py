from datetime import timedelta

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.footage import START, fixes, gpx, write_video
from tests.samples import drive, geojson, town_features


@pytest.fixture
def manager(installation):
    installation.run("import_network", geojson(installation.folder / "t.geojson", town_features()))
    return installation.run("add_user", "manager", "--role", "manager")


def test_an_upload_survives_a_dropped_line_and_a_reload_and_its_clock_is_set(
    installation, visit, manager
):
    easts_m, folder = np.arange(10, 60, 10), installation.folder
    clip = write_video(folder / "a.mp4", easts_m, START - timedelta(days=3))
    padding = 20 * 2**20
    clip.write_bytes(clip.read_bytes() + padding.to_bytes(4) + b"free" + bytes(padding - 8))
    (folder / "ride.gpx").write_text(gpx(fixes(easts_m)))
    installation.serve()
    page, chunks = visit(manager), []

    def unreliable(route):
        chunks.append(int(route.request.url.split("/")[-2]) // 2**20)
        route.abort() if len(chunks) in (2, 4) else route.continue_()

    def upload():
        page.get_by_label("Footage", exact=True).set_input_files([clip, folder / "ride.gpx"])
        page.get_by_role("button", name="Upload").click()

    page.route("**/files/*/*/", unreliable)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/surveys/")
    with page.expect_event("requestfailed", lambda request: len(chunks) == 4):
        upload()
    page.reload()
    expect(page.locator("#progress")).to_contain_text("has not finished")
    upload()
    expect(page.locator("#clock")).to_contain_text("do not overlap")
    assert chunks == [0, 8, 8, 16, 16]
    expect(page.get_by_label("Add to the camera's clock")).to_have_value("+72:00:00")
    page.get_by_role("button", name="Run again").click()
    expect(page.locator("#clock")).to_contain_text("moved by +72:00:00")
    expect(page.locator(".figures")).to_contain_text("Placed10")
    expect(page.locator("#drive-map canvas")).to_be_visible()

    page.get_by_role("link", name="Set the horizon").click()
    expect(page.locator("#guides text").last).to_have_text("bonnet")
    box = page.locator("#stage").bounding_box()
    page.locator("#stage").click(position={"x": 50, "y": 0.4 * box["height"]})
    assert float(page.get_by_label("Horizon").input_value()) == pytest.approx(0.4, abs=0.005)
    page.get_by_label("Save as").fill("Van 2")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("combobox", name="Camera")).to_have_value("Van 2")


def test_review_by_keyboard_alone(installation, visit, manager):
    installation.run("survey", drive(installation.folder / "day", range(20, 200, 20), ["pothole"]))
    installation.serve()
    page = visit(manager)

    def api(path):
        return installation.api(manager["token"], "GET", path)

    def press(*keys):
        for key in keys:
            expect(page.locator("body")).to_have_attribute("aria-busy", "false")
            page.keyboard.press(key)
        expect(page.locator("body")).to_have_attribute("aria-busy", "false")

    queue = api("defects/queue/")
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#waiting")).to_have_text(f"{queue['waiting']} waiting")
    press("a", "r", "3", "s", "r", "u", *["Shift+ArrowRight"] * 6, "n", "ArrowUp", "8")
    press(*["Shift+ArrowRight"] * 6, "a")
    before, after = queue["first"], [api(f"defects/{each['id']}/") for each in queue["first"][:5]]
    assert [(each["state"], each["confirmed"]) for each in after] == [
        *[("open", True), ("dismissed", False), ("open", True), ("open", False), ("open", True)]
    ]
    assert after[2]["kind"] == "alligator_crack"
    assert after[4]["size"] > before[4]["size"]
    drawn = [
        each for each in api(f"findings/?frame={before[4]['frame']}")["results"] if each["drawn"]
    ]
    assert [each["kind"] for each in drawn] == ["manhole"]
    with page.expect_download() as download:
        page.get_by_role("link", name="road", exact=True).click()
    assert download.value.path().read_bytes()[:2] == b"PK"


def test_a_dropped_card_is_cancelled_resumed_and_every_file_accounted_for(
    installation, visit, manager
):
    card = installation.folder / "card"
    card.mkdir()
    drive(card / "DCIM", range(5, 395, 3))
    (card / "DCIM/GL010001.LRV").write_bytes(b"preview")
    installation.serve()
    page = visit(manager)
    page.goto("/surveys/")
    box, browser = page.locator("#drop").bounding_box(), page.context.new_cdp_session(page)
    drag = {"x": box["x"] + 20, "y": box["y"] + 10}
    drag["data"] = {"items": [], "files": [str(card)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, **drag})
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#progress")).to_have_text("Cancelled")
    page.get_by_role("button", name="Resume").click()
    expect(page.locator("#progress")).to_have_text("Done")
    expect(page.locator(".figures")).to_contain_text("Placed130")
    unused = page.get_by_role("row").filter(has_text="card/DCIM/GL010001.LRV")
    expect(unused).to_contain_text("preview", timeout=5_000)


def test_a_proposed_repair_is_confirmed_beside_the_later_photo(installation, visit, manager):
    for name, damage, days in (("before", ["pothole"], 31), ("after", [], 1)):
        folder = drive(installation.folder / name, range(20, 60, 2), damage, days=days)
        installation.run("survey", folder)
    installation.serve()
    defects = installation.api(manager["token"], "GET", "defects/")["results"]
    gone = next(each["id"] for each in defects if each["state"] == "gone")
    page = visit(manager)
    page.goto(f"/review/?defect={gone}")
    expect(page.locator("#later img")).to_be_visible()
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    with page.expect_response("**/repair/"):
        page.get_by_role("button", name="Repaired").click()
    assert installation.api(manager["token"], "GET", f"defects/{gone}/")["state"] == "repaired"

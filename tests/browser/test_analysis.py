from playwright.sync_api import expect

from tests.samples import days_ago, geojson, town_features


def test_a_drawn_area_is_totalled_kept_in_the_link_and_kept_up_to_date(installation, visit):
    installation.run("import_network", geojson(installation.folder / "t.geojson", town_features()))
    user = installation.run("add_user", "manager", "--role", "manager")
    installation.serve()
    page = visit({"name": "manager", "password": user["password"]})
    page.get_by_role("link", name="Analysis").click()
    rows = page.locator("#results tbody tr")
    expect(rows).to_contain_text(["Mill Lane", "A1", "Back Row"])

    page.locator("[name=by]").select_option("area")
    box = page.locator("#map").bounding_box()
    for across, down in ((0.5, 0.2), (0.98, 0.3), (0.98, 0.8), (0.5, 0.8)):
        page.mouse.click(box["x"] + across * box["width"], box["y"] + down * box["height"])
    inside = rows.filter(has_text="inside")
    expect(inside).to_contain_text("0.50")  # the east half of High Street
    expect(inside).to_contain_text("58.0")

    page.reload()
    expect(inside).to_contain_text("58.0")
    (installation.folder / "new.csv").write_text(f"segment,date,pci\n002,{days_ago(1)},31\n")
    installation.run("import_table", "condition", "new.csv")
    expect(inside).to_contain_text("31.0")

    page.get_by_text("Stretches", exact=True).click()
    expect(page.get_by_role("img", name="A1 as a strip chart")).to_be_visible()
    page.get_by_role("link", name="Deduct curves").click()
    pothole = page.locator("#curve-pothole")
    pothole.get_by_label("Points 1").fill("20")
    pothole.get_by_role("button", name="Save").click()
    expect(pothole).to_contain_text("Your own")

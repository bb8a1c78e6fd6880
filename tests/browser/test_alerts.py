from playwright.sync_api import expect

from tests.browser.auditing import faults_of
from tests.samples import NOW, geojson, town_features


def test_a_rule_calls_a_crew_whose_dropped_page_catches_up(installation, visit):
    run = installation.run
    run("import_network", geojson(installation.folder / "town.geojson", town_features()))
    people = {role: run("add_user", role, "--role", role) for role in ("admin", "crew")}
    installation.env["CHAINAGE_JOB_LEASE_S"] = "6"
    installation.serve()

    admin = visit(people["admin"])
    admin.goto("/alerts/rules/")
    admin.get_by_role("link", name="Add a rule").click()
    admin.get_by_label("Name").fill("Bridge strain")
    admin.get_by_label("Raised by").select_option("sensor")
    expect(admin.get_by_label("Defect class")).to_be_hidden()
    admin.get_by_label("Quantity").select_option("strain")
    admin.get_by_label("Due in").fill("6")
    admin.get_by_role("button", name="Save").click()
    expect(admin.get_by_role("alert")).to_contain_text("Give the reading")
    assert faults_of(admin) == []
    admin.get_by_label("Limit").fill("100")
    admin.get_by_role("button", name="Save").click()
    expect(admin.get_by_role("row", name="Bridge strain")).to_contain_text("6 hours")

    crew = visit(people["crew"], "phone")
    crew.goto("/alerts/")
    expect(crew.locator("#connection")).to_have_text("Live")
    port = int(installation.url.rpartition(":")[2])
    installation.stop()
    expect(crew.locator("#connection")).to_have_text("Reconnecting")
    rows = [
        f"{NOW:%Y-%m-%dT%H:%M}:0{second}Z,{code},{strain}"
        for code in ("001", "003")
        for second, strain in enumerate((0, 0, 120))
    ]
    (readings := installation.folder / "strain.csv").write_text(
        "\n".join(["time,segment,strain", *rows])
    )
    run("import_table", "sensor", readings)
    installation.serve(port=port)
    expect(crew.locator("#connection")).to_have_text("Live")
    expect(crew.locator(".toast")).to_have_count(2)
    expect(crew.locator("tbody tr")).to_have_count(2)
    assert faults_of(crew) == []

    admin.goto("/alerts/")
    admin.locator("tbody a").first.click()
    admin.get_by_label("Assign to").select_option("crew")
    assert faults_of(admin) == []
    admin.get_by_role("button", name="Assign").click()
    expect(crew.locator(".toast").last).to_contain_text("assigned to you")
    expect(crew.locator("tbody")).to_contain_text("Assigned to crew")
    crew.locator("tbody a").first.click()
    crew.get_by_role("button", name="Acknowledge").click()
    crew.get_by_label("What was done").fill("Gauge reseated")
    crew.get_by_role("button", name="Resolve").click()
    expect(crew.get_by_text("Resolved by crew")).to_be_visible()

    run("change_user", "crew", "--role", "device")
    expect(crew.locator("#connection")).to_have_text("Signed out")

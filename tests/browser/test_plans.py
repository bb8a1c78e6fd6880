import json
import re

import pytest
from playwright.sync_api import expect

from tests.installation import eventually
from tests.samples import NOW, geojson, town_features


def test_from_scenarios_through_pinning_to_work_orders(installation, visit):
    installation.run("import_network", geojson(installation.folder / "t.geojson", town_features()))
    planner = installation.run("add_user", "planner", "--role", "planner")
    installation.serve()
    page = visit(planner)
    page.on("dialog", lambda dialog: dialog.accept())

    page.goto("/plans/assumptions/")
    page.get_by_label("Reconstruction: unit cost").fill("50")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("button", name="Reset")).to_have_count(1)

    page.goto("/plans/")
    page.get_by_label("Budget for each year").fill("160,000")
    page.get_by_label("Years", exact=True).fill("2")
    page.get_by_role("button", name="Make the four standard scenarios").click()
    expect(page.locator("#comparison thead a")).to_have_count(4)
    expect(page.locator("[data-plan] canvas.leaflet-tile-loaded").last).to_be_visible()
    captions = page.locator("[data-plan] figcaption span")
    expect(captions.last).to_contain_text(f"End {NOW.year + 1}")
    assert len(set(captions.all_text_contents())) > 1
    page.get_by_label("Year").fill("0")
    expect(captions.last).to_contain_text("Start")
    assert len(set(captions.all_text_contents())) == 1

    page.locator("#comparison thead a").first.click()
    expect(page.locator("#curve svg")).to_have_count(2)
    page.get_by_role("link", name="Projects").click()
    page.get_by_role("row", name="Mill Lane").get_by_role("checkbox").check()
    page.get_by_role("button", name="Pin those ticked").click()
    page.get_by_label("Budget for each year").fill("100,000")
    page.get_by_role("button", name="Make a plan").click()
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"\$(49,99|50,00)\d over .* 003"))
    expect(page.get_by_label("Pinned work")).to_have_value(re.compile("003, .*, reconstruction"))
    page.get_by_label("Budget for each year").fill("150,100")
    page.get_by_role("button", name="Make a plan").click()
    page.get_by_role("link", name="Changes").click(timeout=120_000)
    expect(page.get_by_role("row", name="Budget a year")).to_contain_text("$160,000$150,100")

    page.get_by_role("button", name="Approve").click()
    page.get_by_role("link", name="Work orders").click()
    expect(page.get_by_role("link", name="Reconstruction: Mill Lane")).to_be_visible()
    page.goto("/?layer=planned&plan=2")
    expect(page.locator("#note")).to_contain_text("Draft plan 2")


@pytest.mark.many_machines  # where the worker can be started late
def test_a_plan_opens_even_if_its_page_is_updated_just_before_its_job_ends(installation, visit):
    installation.run("import_network", geojson(installation.folder / "t.geojson", town_features()))
    planner = installation.run("add_user", "planner", "--role", "planner")
    installation.serve(queues=())
    page, held = visit(planner), []

    def hold_back(socket):
        socket.connect_to_server().on_message(lambda text: held.append((socket, text)))

    def of_jobs(state):
        page.wait_for_timeout(50)
        return [each for each in held if json.loads(each[1]).get("state") == state]

    page.route_web_socket("**/ws/events/**", hold_back)
    page.goto("/plans/")
    page.get_by_label("Budget for each year").fill("160,000")
    page.get_by_role("button", name="Make a plan").click()
    expect(page.get_by_text("Waiting for a worker")).to_be_visible()
    installation.add_worker("default")

    socket, ended = eventually(lambda: of_jobs("done"))[0]
    socket.send(of_jobs("running")[0][1])
    expect(page.get_by_text("Waiting for a worker")).to_have_count(0)
    socket.send(ended)
    expect(page.get_by_role("link", name="Changes")).to_be_visible()

"""Each role's main path through the demo, at both sizes, and then every page that there is."""

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import each_kind_of_page, faults_of
from tests.samples import read_csv


def tab(page, name):
    page.get_by_role("navigation", name="Pages").get_by_role("link", name=name).click()


def viewer(page):
    expect(page.locator("canvas.leaflet-tile-loaded").first).to_be_visible()
    page.get_by_label("Search").fill("Bulevardi")
    page.locator("#matches button").first.click()
    expect(page.locator("#panel")).to_contain_text("Expected today")
    yield
    tab(page, "Analysis")
    expect(page.get_by_role("table")).to_be_visible()
    yield


def manager(page):
    tab(page, "Surveys")
    page.get_by_role("link", name="Simulated survey").click()
    yield
    tab(page, "Review")
    expect(page.locator("#waiting")).to_contain_text("waiting")
    waiting = int(page.locator("#waiting").text_content().split()[0])
    page.get_by_role("button", name="Accept").click()
    expect(page.locator("#waiting")).to_have_text(f"{waiting - 1} waiting")
    yield


def planner(page):
    tab(page, "Plans")
    page.get_by_role("link", name="Five-year plan").click()
    page.get_by_role("link", name="Schedule").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    assert read_csv(download.value.path())["simulated"].all()
    yield


def crew(page):
    tab(page, "Field")
    waiting = page.get_by_role("button", name="Acknowledge")
    expect(waiting.first).to_be_visible()
    count = waiting.count()
    waiting.first.click()
    expect(waiting).to_have_count(count - 1)
    yield


def admin(page):
    tab(page, "Access")
    form = page.locator("form", has_text="Add a person")
    form.get_by_label("Name").fill(name := f"crew{page.viewport_size['width']}")
    form.get_by_label("Role").select_option("crew")
    form.get_by_role("button").click()
    expect(page.get_by_role("main")).to_contain_text(f"Added {name} as crew")
    yield
    kinds = set()
    for kind in each_kind_of_page(page):
        kinds.add(kind)
        expect(page.locator(".simulated")).to_be_visible()
        yield
    assert {"/segments/N/", "/plans/N/schedule/", "/sensors/", "/alerts/rules/"} <= kinds


@pytest.mark.one_machine
def test_every_role_does_its_job_in_the_demo_on_pages_that_all_can_use(installation, visit):
    people = {each["role"]: each for each in installation.serve("demo")["sign_ins"]}
    for path in ("segments/?mode=rail", "works/", "defects/", "alerts/", "readings/", "faults/"):
        assert installation.api(people["admin"]["token"], "GET", path)["results"], path
    faults = []
    for size in ("desktop", "phone"):
        for path in (viewer, manager, planner, crew, admin):
            page = visit(people[path.__name__], size)
            faults += [(size, each) for _ in path(page) for each in faults_of(page)]
            page.context.close()
    assert faults == []
    installation.run("export", "defects", "--out", "defects.csv")
    assert read_csv(installation.folder / "defects.csv")["simulated"].all()

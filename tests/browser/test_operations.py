from playwright.sync_api import expect


def test_the_api_reference_and_the_jobs_page_work_under_the_content_security_policy(
    installation, visit
):
    admin = installation.serve()["sign_ins"][0]
    page = visit(admin)
    page.goto("/jobs/")
    expect(page.get_by_text("No jobs yet")).to_be_visible()
    sent = {"data": {"kind": "network"}, "files": {"file": ("t.csv", "id,length\na,5\n")}}
    installation.api(admin["token"], "POST", "imports/", **sent)
    expect(page.get_by_role("row", name="Check import")).to_contain_text("Done")

    page.goto("/api/v1/docs/")
    operation = page.locator(".opblock-get").first
    expect(operation).to_be_visible()
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Try it out").click()
    operation.get_by_role("button", name="Execute").click()
    expect(operation.locator(".live-responses-table")).to_contain_text('"results"')

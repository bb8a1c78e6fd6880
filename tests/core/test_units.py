from core.formatting import quantity, shown_decimals


def test_pages_follow_the_units_setting(chainage, town, table, signed_in, settings):
    chainage("import_table", "condition", table("segment,date,iri\n001,2026-01-05,2\n"))
    viewer = signed_in("viewer")

    def totals():
        return viewer.get("/analysis/results/totals", {"attribute": "iri"}).json()["html"]

    assert all(each in totals() for each in ("Mean, m/km", ">2.00<", "0.4 km"))
    settings.US_UNITS = True
    assert all(each in totals() for each in ("Mean, in/mi", ">127<", "0.2 mi"))
    assert (quantity(1000, "m"), quantity(12.7, "mm")) == ("3,281 ft", "0.5 in")
    assert shown_decimals(1, "mm") == 2

import gzip
import random
from datetime import UTC, date, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pandas as pd
import pytest
import xlsxwriter

from core import archives
from core.errors import InputError
from core.tables.reading import read_table
from core.tables.values import as_dates, as_numbers, as_times, read_amount

CLEAN = "segment,name,pci\n007,Rue de l'Église,55.5\n010,Töölö,70\n"
ROWS = [["007", "Rue de l'Église", "55.5"], ["010", "Töölö", "70"]]


def cells(*texts):
    return pd.Series(texts, dtype="str", name="column")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8"),
        (CLEAN, "utf-8-sig"),
        (CLEAN, "cp1252"),
        (CLEAN.replace(",", "\t"), "utf-16"),
        (CLEAN.replace(",", ";"), "utf-8"),
        (CLEAN.replace(",", " | "), "utf-8"),
        (CLEAN.replace("\n", "\r"), "utf-8"),
        (CLEAN.replace("\n", ",,\r\n,,\r\n\r\n"), "utf-8"),
        ('Ratings; by street, 2020\n"Printed\nin May",,,,,,,,\n\n' + CLEAN, "utf-8"),
        ("sep=;\n" + CLEAN.replace(",", ";"), "utf-8"),
        (CLEAN.replace("010", "segment,name,pci\n010"), "utf-8"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(table, text, encoding):
    read = read_table(table(text, encoding=encoding), ["segment", "pci"])
    assert list(read.columns) == ["segment", "name", "pci"]
    assert read.to_numpy().tolist() == ROWS


def test_rows_carry_the_numbers_that_a_spreadsheet_shows(table):
    read = read_table(table("Title\n\nsegment,pci\n1,50\n\n2\n"), ["segment"])
    assert read["pci"].to_dict() == {4: "50", 6: ""}


def test_a_workbook_gives_the_sheet_that_has_the_records(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
        book.add_worksheet("Notes").write_row(0, 0, ["About", "this", "book", "here"])
        sheet = book.add_worksheet("Data")
        sheet.write(0, 0, "Ratings")
        sheet.write_row(2, 1, ["Segment", "PCI", "Date"])
        sheet.write_row(3, 1, ["007", 70.0])
        sheet.write_datetime(3, 3, date(2020, 4, 3), book.add_format({"num_format": "dd/mm/yy"}))
    read = read_table(path, ["segment", "pci"])
    assert read.to_dict("index") == {4: {"Segment": "007", "PCI": "70", "Date": "2020-04-03"}}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), ("segment,pci\n1,55,5\n", "Row 2"), ('segment,pci\n"1,55\n', "stray quote")],
)
def test_a_broken_table_names_its_fault(table, text, cause):
    with pytest.raises(InputError, match=cause):
        read_table(table(text), ["segment"])


def test_a_gzip_that_unpacks_past_the_limit_is_refused(tmp_path):
    (path := tmp_path / "big.csv.gz").write_bytes(gzip.compress(b"0" * 2**20) * 100)
    assert archives.unpacking_limit(path) < 100 * 2**20
    with pytest.raises(InputError, match="limit of 64 MB"):
        read_table(path, ["segment"])


@pytest.mark.parametrize("seed", range(20))
def test_numbers_survive_each_way_of_writing_them(seed):
    chance = random.Random(seed)
    numbers = [round(chance.uniform(-1, 1) * 10 ** chance.randint(0, 7), 2) for _ in range(30)]
    for group, point in (("", "."), (",", "."), ("", ","), (".", ","), ("\u00a0", ","), ("'", ".")):
        spelled = [f"{n:_.2f}".replace(".", point).replace("_", group) for n in numbers]
        assert as_numbers(cells(*spelled), 1e9).tolist() == numbers


def test_a_comma_that_could_mean_either_is_settled_by_range_or_refused():
    assert as_numbers(cells("1,234", "2,500"), highest=20).tolist() == [1.234, 2.5]
    assert as_numbers(cells("1,234", "12,345,678"), 1e9).tolist() == [1234, 12345678]
    with pytest.raises(InputError, match="1,234"):
        as_numbers(cells("1,234", "950"), 1e6)


@pytest.mark.parametrize("text", ["2,000,000", "2.000.000", "$2 000 000", "2000000.00", "2e6"])
def test_an_amount_reads_as_typed(text):
    assert read_amount(text) == Decimal(2_000_000)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    "style",
    ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d%b%Y", "%B %d, %Y", "%Y%m%d", "%Y/%m/%d"]
    + ["%d-%b-%y", "%m/%d/%Y 11:30 PM", "%Y-%m-%dT23:30:00-05:00"],
)
def test_dates_survive_each_way_of_writing_them(style, seed):
    chance = random.Random(seed)
    days = [date(1990, 1, 1) + timedelta(chance.randrange(12_000)) for _ in range(40)]
    assert as_dates(cells(*(day.strftime(style) for day in days)), None).dt.date.tolist() == days


def test_dates_that_could_go_either_way_are_asked_about():
    unclear = cells("03/04/2020", "05/06/2020")
    with pytest.raises(InputError, match="03/04/2020 could be day-first or month-first"):
        as_dates(unclear, None)
    assert as_dates(unclear, "day-first")[0] == pd.Timestamp("2020-04-03")
    assert as_dates(unclear, "month-first")[0] == pd.Timestamp("2020-03-04")


def test_part_of_a_date_stands_for_its_middle_and_nonsense_for_nothing():
    days = as_dates(cells("2013", "6/04", "Mar-19", "43924", "May", "31/02/2020", "7", ""), None)
    assert days[:4].astype(str).tolist() == ["2013-07-01", "2004-06-15", "2019-03-15", "2020-04-03"]
    assert days[4:].isna().all()


def test_times_without_a_zone_are_local():
    spelled = cells(
        "2020-06-01 12:00:00.5", "2020-06-01T09:00:00.5Z", "1591002000.5", "1591002000500"
    )
    times = as_times(spelled, None, ZoneInfo("Europe/Helsinki"))
    assert set(times) == {pd.Timestamp("2020-06-01 09:00:00.5", tz=UTC)}

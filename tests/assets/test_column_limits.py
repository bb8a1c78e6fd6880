"""SQLite stores anything in any column. PostgreSQL does not, and neither may end in a fault."""

import secrets

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from assets.models import Segment


@pytest.mark.parametrize("column", ["id", "district", "route"])
def test_thousands_of_characters_in_a_name_stop_no_other_row(chainage, table, column):
    cells = {"id": "A", "district": "North", "route": "A1"} | {column: secrets.token_hex(4000)}
    rows = f"id,district,route,length\n{','.join(cells.values())},100\nB,North,A1,100\n"
    rejected = chainage("import_network", table(rows))["rejected"]
    assert "over 500 characters" in rejected[0]["reason"]
    assert Segment.objects.filter(code="B").exists()


def test_null_characters_in_an_upload_are_dropped(signed_in, work_off):
    client = signed_in("manager")
    rows = b"id,name,length,no\0te\n" + b"A,Elm\0 Street,100,x\0\nB,Oak Street,1\0x,y\n"
    sent = {"kind": "network", "file": SimpleUploadedFile("streets.csv", rows)}
    path = f"/api/v1/imports/{client.post('/api/v1/imports/', sent).json()['id']}/"
    work_off()
    assert client.get(path).json()["job"]["error"] == ""
    client.post(f"{path}apply/")
    work_off()
    assert Segment.objects.get(code="A").name == "Elm Street"

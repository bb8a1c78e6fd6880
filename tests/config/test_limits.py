"""Small files that would unpack to gigabytes, read in a process that has little memory."""

import io
import json
import os
import struct
import subprocess
import sys
import zipfile
import zlib

import pytest
import xlsxwriter

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")

READ_EACH = """
import json, pathlib, resource, sys
import django
django.setup()
from assets.imports.options import Options
from assets.imports.sources import open_source
from core.errors import InputError
from core.memory import InMemory
from detection.footage import photos

held = int(pathlib.Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_DATA, (held + 256 * 2**20,) * 2)
for path in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    try:
        if path.suffix == ".png":
            photos.pixels(path.read_bytes(), 640)
        else:
            open_source(InMemory(path.name, path.read_bytes()), Options(), ["id"], "LineString")
    except InputError as error:
        print(json.dumps([path.name, str(error)]), flush=True)
"""
MEGABYTES = 600


def deflated(block, times):
    """One piece of a stream, repeated: nothing so large is ever compressed."""
    packer = zlib.compressobj(wbits=-15)
    return (packer.compress(block) + packer.flush(zlib.Z_FULL_FLUSH)) * times + packer.flush()


def zipped(members):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


def zip_that_claims(name, size, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(name, deflated(b" " * 2**20, MEGABYTES))
        archive.infolist()[0].compress_type, archive.infolist()[0].file_size = method, size
    whole = bytearray(content.getvalue())
    struct.pack_into("<H", whole, 8, method)
    struct.pack_into("<I", whole, 22, size)
    return bytes(whole)


def crowded_zip():
    one = zipped({"a": ""})
    start, end = one.index(b"PK\1\2"), one.index(b"PK\5\6")
    directory, last = one[start:end] * 1_500_000, bytearray(one[end:])
    struct.pack_into("<I", last, 12, len(directory))
    return one[:start] + directory + last


def sheet_members(*cells):
    with xlsxwriter.Workbook(content := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for cell in ("A1", *cells):
            sheet.write(cell, "id")
    with zipfile.ZipFile(content) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def sheet_with(name, old, new):
    members = sheet_members("A2")
    assert old in members[name]
    return zipped(members | {name: members[name].replace(old, new)})


def repeating_ods(rows, columns):
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table")
    )
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" '
    cell += 'office:value-type="float" office:value="1"/>'
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    table = (
        f'<office:spreadsheet><table:table table:name="a">{row}</table:table></office:spreadsheet>'
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{table}</office:document-content>",
        }
    )


def huge_png():
    def chunk(kind, content):
        return (
            struct.pack(">I", len(content))
            + kind
            + content
            + zlib.crc32(kind + content).to_bytes(4)
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 13_000, 13_000, 8, 2, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"x\x9c" + deflated(bytes(39_001), 13_000))
    )


def nested_entities():
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    body = "<Placemark><name>&e9;</name></Placemark>"
    return f'<!DOCTYPE kml [<!ENTITY e0 "road">{levels}]><kml>{body}</kml>'.encode()


def test_files_past_a_limit_are_refused_in_256_mb(tmp_path):
    sheet = "xl/worksheets/sheet1.xml"
    cases = {
        "large.zip": (zip_that_claims("a.geojson", MEGABYTES * 2**20), "limit of"),
        "lying.zip": (zip_that_claims("a.geojson", 10), "damaged"),
        "bzip2.zip": (zip_that_claims("a.geojson", 10, zipfile.ZIP_BZIP2), "unusual way"),
        "crowded.zip": (crowded_zip(), "200,000 files"),
        "large.csv.gz": (b"\x1f\x8b\x08" + bytes(7) + deflated(b"1\n" * 2**19, MEGABYTES), "limit"),
        "large.xlsx": (zip_that_claims(sheet, MEGABYTES * 2**20), "limit of"),
        "lying.xlsx": (zip_that_claims("xl/sharedStrings.xml", 10), "damaged"),
        "sparse.xlsx": (zipped(sheet_members("XFD1048576")), "cells"),
        "sparse.xls": (zipped(sheet_members("XFD1048576")), "cells"),
        "far row.xlsx": (sheet_with(sheet, b'r="A2"', b"r = 'a999999999'"), "cells"),
        "repeated.ods": (repeating_ods(90_000, 1000), "cells"),
        "large.png": (huge_png(), "150 megapixels"),
        "entities.kml": (nested_entities(), ""),
    }
    for name, (content, _) in cases.items():
        (tmp_path / name).write_bytes(content)
    env = os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings", "MALLOC_ARENA_MAX": "1"}
    done = subprocess.run(
        [sys.executable, "-c", READ_EACH, tmp_path], env=env, capture_output=True, text=True
    )
    said = dict(map(json.loads, done.stdout.splitlines()))
    assert (done.returncode, said.keys()) == (0, cases.keys()), done.stderr
    assert {name: said[name] for name, (_, cause) in cases.items() if cause not in said[name]} == {}

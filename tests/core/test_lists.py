import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from assets.models import Import, Segment
from core import paging
from tests import crowd


def queries_of(client):
    found = {}
    for url in crowd.list_urls():
        if client.get(url).status_code == 200:  # which also fills the caches
            with CaptureQueriesContext(connection) as queries:
                client.get(url)
            found[url] = len(queries)
    return list(found.values()), list(found)


def test_no_list_makes_more_queries_for_more_rows(chainage, signed_in, tmp_path):
    crowd.fill(chainage, 20, tmp_path)
    clients = signed_in("admin"), signed_in("admin", "East")
    few = [queries_of(each)[0] for each in clients]
    crowd.fill(chainage, 40, tmp_path)
    for client, before in zip(clients, few, strict=True):
        counts, urls = queries_of(client)
        assert len(urls) > 40
        assert [url for url, a, b in zip(urls, before, counts, strict=True) if b > a] == []


def test_a_list_holds_the_same_rows_whichever_way_it_is_read(
    chainage, signed_in, tmp_path, monkeypatch
):
    crowd.fill(chainage, 20, tmp_path)
    east = signed_in("admin", "East")
    urls = [url for url in crowd.list_urls() if url.startswith(("/api/", "/ogc/"))]
    urls = [url for url in urls if "/board/" not in url]  # it holds a new CSRF token each time
    from_owners = [east.get(url).getvalue() for url in urls]
    monkeypatch.setattr(paging, "FEW", 1)
    assert "OuterRef" in repr(Segment.objects.listed_for(east.user).query.where)
    assert [
        url for url, was in zip(urls, from_owners, strict=True) if east.get(url).getvalue() != was
    ] == []


@pytest.mark.parametrize(
    ("page", "says"),
    [
        ("x", "1 to 50 of over 1,000"),
        ("3", "101 to 150 of over 1,100"),
        ("99", "1,151 to 1,180 of 1,180"),
    ],
)
def test_a_long_list_is_counted_only_so_far(chainage, signed_in, page, says):
    Import.objects.bulk_create(Import(kind="work", name="works.csv") for _ in range(1180))
    assert says in signed_in("admin").get("/data/", {"page": page}).text

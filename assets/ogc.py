"""OGC API Features, part 1: every export that has geometry, as GeoJSON for QGIS and ArcGIS."""

import json
from typing import Any

import geopandas
import numpy as np
import shapely
from django.db.models import QuerySet
from django.http import Http404
from django.urls import path, reverse
from rest_framework import serializers
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.api import user_of
from accounts.guards import TokenAsPassword
from assets.exports import Derived
from assets.filters import Box, read_box, within
from assets.models import Segment
from assets.network import load_network
from assets.registry import Export, registered
from core.bulk import among
from core.errors import InputError
from core.tables.writing import dates_as_text

JSON, GEOJSON = "application/json", "application/geo+json"
OPENAPI = "application/vnd.oai.openapi+json;version=3.0"
CRS84 = "http://www.opengis.net/def/crs/OGC/1.3/CRS84"
CONFORMANCE = "http://www.opengis.net/spec/ogcapi-features-1/1.0/conf/"
USUAL_PAGE, LARGEST_PAGE = 1000, 10_000


class AlwaysJson(BaseContentNegotiation):
    """Clients ask for several JSON types by name, and all are the one renderer."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], JSON


class OgcView(APIView):
    content_negotiation_class = AlwaysJson
    authentication_classes = [*APIView.authentication_classes, TokenAsPassword]
    schema = None

    def link(self, rel: str, type: str, name: str, *arguments: Any) -> dict[str, str]:
        href = self.request.build_absolute_uri(reverse(f"ogc-{name}", args=arguments))
        return {"rel": rel, "type": type, "href": href}

    def export(self, name: str) -> Export:
        if not (export := _mapped().get(name)):
            raise Http404
        return export

    def collection(self, name: str) -> tuple[Export, QuerySet[Any]]:
        export, user = self.export(name), user_of(self.request)
        rows = export.rows(Segment.objects.visible_to(user))
        is_whole = rows.model is Segment or isinstance(export, Derived)
        return export, rows if is_whole else export.rows(Segment.objects.listed_for(user))

    def describe(self, name: str) -> dict[str, Any]:
        """Everything lies on the network, so its extent serves for every collection."""
        export, box = self.export(name), load_network(user_of(self.request).district_ids).bounds
        links = [
            self.link("self", JSON, "collection", name),
            self.link("items", GEOJSON, "items", name),
        ]
        extent = {"extent": {"spatial": {"bbox": [box], "crs": CRS84}}} if box else {}
        return {"id": name, "title": export.label, "crs": [CRS84], "links": links, **extent}


class Landing(OgcView):
    def get(self, request: Request) -> Response:
        links = [self.link("self", JSON, "landing"), self.link("service-desc", OPENAPI, "api")]
        links += [
            self.link("conformance", JSON, "conformance"),
            self.link("data", JSON, "collections"),
        ]
        return Response({"title": "Chainage", "links": links})


class Conformance(OgcView):
    def get(self, request: Request) -> Response:
        return Response({"conformsTo": [CONFORMANCE + part for part in ("core", "geojson")]})


class Definition(OgcView):
    def get(self, request: Request) -> Response:
        limit = {"type": "integer", "minimum": 1, "maximum": LARGEST_PAGE, "default": USUAL_PAGE}
        box = {"type": "array", "minItems": 4, "maxItems": 6, "items": {"type": "number"}}
        schemas = {
            "limit": limit,
            "bbox": box,
            "datetime": {"type": "string"},
            "after": {"type": "integer"},
        }
        parameters = {
            name: {"name": name, "in": "query", "style": "form", "explode": False, "schema": schema}
            for name, schema in schemas.items()
        }
        items = {
            "parameters": [{"$ref": f"#/components/parameters/{name}"} for name in parameters],
            "responses": {"200": {"description": "A page of features", "content": {GEOJSON: {}}}},
        }
        definition = {
            "openapi": "3.0.3",
            "info": {"title": "Chainage features", "version": "1"},
            "servers": [{"url": self.link("self", JSON, "landing")["href"].rstrip("/")}],
            "paths": {f"/collections/{name}/items": {"get": items} for name in _mapped()},
            "components": {"parameters": parameters},
        }
        return Response(definition, content_type=OPENAPI)


class Collections(OgcView):
    def get(self, request: Request) -> Response:
        collections = [self.describe(name) for name in _mapped()]
        return Response(
            {"collections": collections, "links": [self.link("self", JSON, "collections")]}
        )


class Collection(OgcView):
    def get(self, request: Request, name: str) -> Response:
        return Response(self.describe(name))


class ItemsQuery(serializers.Serializer):
    limit = serializers.IntegerField(min_value=1, default=USUAL_PAGE)
    after = serializers.IntegerField(min_value=0, max_value=2**62, default=0)
    bbox = serializers.CharField(default="")
    datetime = serializers.CharField(default="")  # features here have no time, so all match
    f = serializers.ChoiceField(["json", "geojson"], default="json")


class Items(OgcView):
    def get(self, request: Request, name: str) -> Response:
        export, rows = self.collection(name)
        query = ItemsQuery(data=request.query_params.dict())
        query.is_valid(raise_exception=True)
        if unknown := request.query_params.keys() - query.fields.keys():
            raise InputError(f"There is no parameter '{min(unknown)}'.")
        asked = query.validated_data
        box = read_box(asked["bbox"]) if asked["bbox"] else None
        limit = min(asked["limit"], LARGEST_PAGE)
        ids = _ids(export, rows, box, asked["after"], limit + 1)
        features = _features(export, rows, ids[:limit])
        if box and box[0] <= box[2]:
            features = features[features.intersects(shapely.box(*box))]
        here = request.build_absolute_uri()
        links = [{"rel": "self", "type": GEOJSON, "href": here}]
        if len(ids) > limit:
            onward = replace_query_param(here, "after", ids[limit - 1])
            links.append({"rel": "next", "type": GEOJSON, "href": onward})
        page = json.loads(features.to_json()) | {"numberReturned": len(features), "links": links}
        return Response(page, content_type=GEOJSON)


class Item(OgcView):
    def get(self, request: Request, name: str, pk: int) -> Response:
        export, rows = self.collection(name)
        if _ids(export, rows, None, pk - 1, 1) != [pk]:
            raise Http404
        feature = json.loads(_features(export, rows, [pk]).to_json())["features"][0]
        links = [self.link("self", GEOJSON, "item", name, pk)]
        links.append(self.link("collection", JSON, "collection", name))
        return Response(feature | {"links": links}, content_type=GEOJSON)


def _mapped() -> dict[str, Export]:
    return {name: export for name, export in registered().exports.items() if export.bounds}


def _ids(export: Export, rows: QuerySet[Any], box: Box | None, after: int, most: int) -> list[int]:
    """A derived table's rows are numbered from 1."""
    if not isinstance(export, Derived):
        rows = rows.filter(within(box, export.bounds)) if box else rows
        return list(rows.filter(pk__gt=after).order_by("pk").values_list("pk", flat=True)[:most])
    shapes = export.table(rows)["geometry"].to_numpy()
    ids = np.arange(1, len(shapes) + 1)
    if box:
        (west, south, east, north), (left, bottom, right, top) = box, shapely.bounds(shapes).T
        either = np.logical_and if west <= east else np.logical_or
        ids = ids[either(right >= west, left <= east) & (top >= south) & (bottom <= north)]
    return ids[ids > after][:most].tolist()


def _features(export: Export, rows: QuerySet[Any], ids: list[int]) -> geopandas.GeoDataFrame:
    if isinstance(export, Derived):
        table = export.table(rows).iloc[[each - 1 for each in ids]]
    else:
        table = export.table(rows.filter(pk__in=among(ids)).order_by("pk"))
    table = dates_as_text(table).set_axis(ids)
    # GIS programs take a feature's `id` for their own, and would lose the agency's.
    return geopandas.GeoDataFrame(table.rename(columns={"id": "segment"}))


urlpatterns = [
    path("", Landing.as_view(), name="ogc-landing"),
    path("api", Definition.as_view(), name="ogc-api"),
    path("conformance", Conformance.as_view(), name="ogc-conformance"),
    path("collections", Collections.as_view(), name="ogc-collections"),
    path("collections/<slug:name>", Collection.as_view(), name="ogc-collection"),
    path("collections/<slug:name>/items", Items.as_view(), name="ogc-items"),
    path("collections/<slug:name>/items/<int:pk>", Item.as_view(), name="ogc-item"),
]

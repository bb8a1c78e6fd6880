from django.urls import URLPattern

from accounts.api import endpoints
from assets.api import record_endpoint

pages: list[URLPattern] = []
api = [*endpoints({"readings": record_endpoint("sensor")})]

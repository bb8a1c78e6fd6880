"""Logs are one JSON object a line."""

import logging
from contextvars import ContextVar
from typing import Any

from pythonjsonlogger.core import RESERVED_ATTRS
from pythonjsonlogger.json import JsonFormatter

request_id: ContextVar[str] = ContextVar("request_id", default="")


class JsonLines(JsonFormatter):
    def __init__(self) -> None:
        super().__init__(
            ["levelname", "name", "message"],
            rename_fields={"levelname": "level", "name": "logger", "exc_info": "traceback"},
            reserved_attrs=[*RESERVED_ATTRS, "request", "color_message"],  # a request has a query
            timestamp="time",
        )

    def add_fields(self, line: dict[str, Any], record: logging.LogRecord, given: Any) -> None:
        super().add_fields(line, record, given)
        if own_id := request_id.get():
            line["request_id"] = own_id

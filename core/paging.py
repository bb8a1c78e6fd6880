"""Keeps the first page of a long list as quick as that of a short one."""

from typing import Any, TypeVar

from django.db.models import OuterRef, QuerySet

FEW = 1_000

Rows = TypeVar("Rows", bound=QuerySet[Any, Any])


def count_up_to(rows: QuerySet[Any], most: int) -> int:
    return rows.order_by().values("pk")[:most].count()


def for_paging(owners: Rows, field: str) -> Rows:
    """For a list's `field__in` filter.

    A database starts from the owners, and sorts all their rows. If they are many, it is quicker
    to walk the list in order and ask of each row whether its owner is among them.
    """
    return owners.filter(pk=OuterRef(field)) if count_up_to(owners, FEW) == FEW else owners

import pandas as pd
from django.db.models import Q, QuerySet
from django.forms import DateInput
from django_filters import CharFilter, ChoiceFilter, DateFilter, FilterSet

from accounts.models import AuditEntry
from core.bulk import read_rows

COLUMNS = [field.name for field in AuditEntry._meta.fields]
DAY = DateInput({"type": "date"})


class AuditFilter(FilterSet):
    who = CharFilter(lookup_expr="icontains", label="Who")
    text = CharFilter(method="mentioning", label="Mentions")
    kind = ChoiceFilter(choices=AuditEntry.Kind.choices, empty_label="Any")
    via = ChoiceFilter(choices=AuditEntry.Via.choices, empty_label="Any", label="Through")
    outcome = ChoiceFilter(choices=AuditEntry.Outcome.choices, empty_label="Any")
    since = DateFilter("at", "date__gte", label="From", widget=DAY)
    until = DateFilter("at", "date__lte", label="To", widget=DAY)

    class Meta:
        model = AuditEntry
        fields: list[str] = []

    def mentioning(self, rows: QuerySet[AuditEntry], name: str, text: str) -> QuerySet[AuditEntry]:
        fields = ("action", "target", "summary", "given", "tables", "token", "address")
        return rows.filter(Q(*((f"{each}__icontains", text) for each in fields), _connector=Q.OR))


def audit_table(entries: QuerySet[AuditEntry]) -> pd.DataFrame:
    return read_rows(entries.order_by("pk"), *COLUMNS)

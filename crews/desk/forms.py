from typing import Any

from django import forms

from core.formatting import shown, shown_unit, words
from crews.models import Rule
from crews.rules import LIMITED
from detection.classes import DEFECT_CLASSES


class PercentField(forms.FloatField):
    """Typed as a percentage, and kept as a share."""

    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=100, **options)

    def prepare_value(self, value: Any) -> Any:
        return round(100 * value, 6) if isinstance(value, float) else value

    def clean(self, value: Any) -> float | None:
        return None if (percent := super().clean(value)) is None else percent / 100


def _quantities() -> list[tuple[str, str]]:
    listed = [(name, f"{each.label}, {shown_unit(each.unit)}") for name, each in LIMITED.items()]
    return [("", "Choose"), *listed]


class RuleForm(forms.ModelForm):
    kind = forms.ChoiceField(
        label="Defect class",
        choices=[("", "Any"), *((kind, words(kind).capitalize()) for kind in DEFECT_CLASSES)],
        required=False,
    )
    least_score = PercentField(label="Detector's score from, %")
    least_p_failed = PercentField(label="Failure probability from, %", required=False)
    quantity = forms.ChoiceField(choices=_quantities, required=False)

    class Meta:
        model = Rule
        fields = [
            *("name", "active", "source", "kind", "least_severity", "least_score"),
            *("least_p_failed", "quantity", "limit", "mode", "categories", "district"),
            *("due_hours", "escalate_hours"),
        ]
        labels = {
            "active": "In force",
            "source": "Raised by",
            "least_severity": "Severity from",
            "limit": "Limit, from rest",
            "mode": "Network",
            "categories": "Road or line classes",
            "due_hours": "Due in, hours",
            "escalate_hours": "Escalates after, hours",
        }
        help_texts = {
            "categories": "With commas between. Empty means any.",
            "escalate_hours": "Empty means a quarter of the time to its deadline.",
        }

    def __init__(self, *given: Any, **options: Any) -> None:
        super().__init__(*given, **options)
        fields: dict[str, Any] = self.fields
        fields["district"].empty_label = "Every district"
        fields["mode"].choices = [("", "Road and rail"), *fields["mode"].choices[1:]]
        if self.instance.limit and self.instance.quantity:
            unit = LIMITED[self.instance.quantity].unit
            self.initial["limit"] = float(f"{shown(self.instance.limit, unit):.10g}")

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if given.get("limit") and given.get("quantity"):
            given["limit"] /= shown(1, LIMITED[given["quantity"]].unit)
        return given

from dataclasses import asdict
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.guards import SignedInRequest, requires
from accounts.roles import Ability
from assets.registry import registered
from core.formatting import words
from detection import weights
from detection.classes import CLASSES, DEFECT_CLASSES
from detection.fusion_table import save_table, table_in_use
from detection.vision.rules import ANY_RAIL_DEFECT, EFFECTS, USUAL, Rule, Table

MOST_RULES = 50
FARTHEST_M = 200


class RuleForm(forms.Form):
    finding = forms.ChoiceField()
    effect = forms.ChoiceField(choices=[("", ""), *EFFECTS.items()])
    context = forms.ChoiceField()
    alongside = forms.CharField(max_length=200, required=False)
    threshold = forms.FloatField(min_value=0.01, max_value=1, initial=Rule.threshold)
    reach = forms.FloatField(min_value=0, max_value=FARTHEST_M, initial=0.05)
    weight = forms.FloatField(min_value=0, max_value=5, initial=Rule.weight)

    def __init__(self, *args: Any, classes: list[str], sources: list[str], **more: Any) -> None:
        super().__init__(*args, **more)
        self.classes, self.sources = classes, sources
        choices = {"finding": [*DEFECT_CLASSES, ANY_RAIL_DEFECT], "context": classes + sources}
        for name, names in choices.items():
            self.fields[name] = forms.ChoiceField(choices=[(n, words(n)) for n in ["", *names]])
        for name, field in self.fields.items():
            field.widget.attrs["aria-label"] = name.capitalize()

    def clean_alongside(self) -> tuple[str, ...]:
        names = tuple(self.cleaned_data["alongside"].lower().replace(",", " ").split())
        if unknown := [name for name in names if name not in self.classes]:
            raise forms.ValidationError(f"There is no class '{unknown[0]}'.")
        return names

    def clean(self) -> None:
        if self.errors:
            return
        given = self.cleaned_data
        if (given["effect"] == "support") != (given["context"] in self.sources):
            raise forms.ValidationError(
                f"Only another source can support a finding, and that is all it can do. "
                f"The sources are: {', '.join(self.sources)}."
            )
        if given["effect"] != "support" and given["reach"] > 1:
            raise forms.ValidationError("Reach in a photo is a share of the frame, from 0 to 1.")
        if given["context"] == given["finding"]:
            raise forms.ValidationError("A finding cannot be its own context.")


RuleForms = forms.formset_factory(RuleForm, can_delete=True, max_num=MOST_RULES, validate_max=True)


@requires(Ability.MANAGE_MODELS)
def fusion(request: SignedInRequest) -> HttpResponse:
    table = table_in_use()
    trained = [name for m in weights.MODELS if (c := weights.card_in_use(m)) for name in c.classes]
    classes = list(dict.fromkeys([*CLASSES["rail"], *CLASSES["road"], *trained]))
    sources = [*registered().evidence, *(r.context for r in table.rules if r.effect == "support")]
    rules = RuleForms(
        request.POST or None,
        initial=[asdict(rule) | {"alongside": ", ".join(rule.alongside)} for rule in table.rules],
        form_kwargs={"classes": classes, "sources": list(dict.fromkeys(sources))},
    )
    if "reset" in request.POST:
        table = USUAL
    elif rules.is_valid():
        kept = [dict(form.cleaned_data) for form in rules if form.cleaned_data]
        made = tuple(Rule(**each) for each in kept if not each.pop("DELETE"))
        table = Table(made, "per_image" in request.POST)
    else:
        per_image = "per_image" in request.POST if rules.is_bound else table.per_image
        return render(request, "detection/fusion.html", {"rules": rules, "per_image": per_image})
    save_table(table)
    messages.success(request, "New surveys use these rules. Run an old one again to apply them.")
    return redirect("fusion")

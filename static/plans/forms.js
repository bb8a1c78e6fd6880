// Keeps the plan form to the question and years chosen, and asks before what cannot be undone.
import { byId } from "../dom.js";

const form = byId("plan-form");

function fit() {
  const { question, budget, years, scenarios } = form.elements;
  const { asks, like } = question.selectedOptions[0].dataset;
  byId("asks").textContent = asks ?? "";
  Object.assign(budget, { placeholder: like ?? "", required: Boolean(asks) });
  budget.closest("label").hidden = !asks;
  scenarios.hidden = question.value !== "budget";
  form.querySelectorAll(".years > div").forEach((year, nth) => (year.hidden = nth >= Number(years.value)));
}

if (form) {
  form.addEventListener("input", fit);
  fit();
}

document.addEventListener("click", (event) => {
  const question = event.target.dataset?.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// The dialogs that fill in an action. Each also reopens one that the server refused.
import { byId } from "../dom.js";
import { words } from "./cards.js";
import { queue } from "./outbox.js";
import { shrunk } from "./photos.js";
import { distance, follow } from "./position.js";

const USABLE_FIX_M = 50;
const GOOD_FIX_M = 15; // then it stops, so that driving on does not move the defect

let saveOpenForm = null;

const offer = (select, options) => select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
const showField = (input, shown) => ([input.closest("label").hidden, input.disabled] = [!shown, !shown]);

// Each readies its form, and returns a function that reads the action's fields and summary from it.
const FORMS = {
  close({ elements: { treatment, stretch, cost, note } }, { card, typed }, board) {
    const choices = board.treatments.filter(({ mode }) => mode === card.mode);
    const isSpot = (name) => choices.find((each) => each.name === name)?.at_a_spot;
    const [unit, perMetre] = board.units.m;
    offer(treatment, choices.map(({ name, label }) => [name, label]));
    treatment.value = typed?.treatment ?? card.treatment;
    byId("cost-label").textContent = `Real cost, ${board.currency}`;
    byId("length-label").textContent = `Length treated, ${unit}`;
    stretch.required = Boolean(isSpot(card.treatment));
    stretch.placeholder = stretch.required ? "" : "All of it";
    (treatment.onchange = () => showField(stretch, !isSpot(treatment.value)))();
    return () => {
      const treated = stretch.disabled ? "" : stretch.value;
      return {
        fields: { treatment: treatment.value, length_m: treated && treated / perMetre, cost: cost.value, note: note.value },
        summary: [treatment.selectedOptions[0]?.text, treated && `${treated} ${unit}`, cost.value && board.currency + cost.value, note.value],
      };
    };
  },

  assign({ elements: { to } }, { card, typed }, board) {
    const crews = (board.crews[card.district] ?? []).map((name) => [name, name]);
    offer(to, [["", card.order ? "Nobody: hand it back" : "Choose a crew"], ...crews]);
    [to.value, to.required] = [typed?.to ?? "", !card.order];
    return () => ({ fields: { to: to.value }, summary: [to.value ? `To ${to.value}` : "Handed back"] });
  },

  resolve({ elements: { note } }) {
    return () => ({ fields: { note: note.value }, summary: [note.value] });
  },

  report(form, { fields, typed }, board) {
    const { kind, severity, where, track, note } = form.elements;
    let position = fields.lon === undefined ? null : [fields.lon, fields.lat];
    offer(kind, [["", "Choose"], ...board.classes.map((each) => [each.kind, words(each.kind)])]);
    kind.value = typed?.kind ?? "";
    (kind.onchange = () => {
      const chosen = board.classes.find((each) => each.kind === kind.value);
      offer(severity, chosen?.severities.length === 1 ? chosen.severities : [["", "Choose"], ...(chosen?.severities ?? [])]);
      showField(track, chosen?.mode === "rail");
    })();
    if (typed) severity.value = typed.severity;
    const say = (text) => ([byId("fix").textContent, where.required] = [text, !position]);
    if (typed) say(position ? "The position of the first try is kept, unless you type a place." : "Type the place.");
    else {
      say("Finding your position…");
      const stop = follow(
        (fix, withinM) => {
          position = withinM <= USABLE_FIX_M ? fix : position;
          const within = distance(withinM, board.units);
          say(position ? `Placed where you are, to within ${within}.` : `Your position is known only to ${within}. Wait, or type the place.`);
          if (withinM <= GOOD_FIX_M) stop();
        },
        (problem) => position || say(`${problem} Type the place.`),
      );
      form.closest("dialog").addEventListener("close", stop, { once: true });
    }
    return () => {
      const [lon, lat] = position ?? [];
      return {
        fields: { kind: kind.value || "defect", severity: severity.value, lon, lat, where: where.value, track: track.disabled ? "" : track.value, note: note.value },
        summary: [severity.selectedOptions[0]?.text, where.value || (position && `${lat.toFixed(5)}, ${lon.toFixed(5)}`), note.value],
      };
    };
  },
};

export const hasForm = (verb) => verb in FORMS;

/** The dialog stays open until the action is on the phone's disk. */
export function fillIn(action, board, onQueued) {
  const dialog = byId(`${action.verb}-dialog`);
  const [form, problem] = [dialog.querySelector("form"), dialog.querySelector(".notice")];
  const { photo, cancel, save } = form.elements;
  form.reset();
  for (const [name, value] of Object.entries(action.typed ?? {})) form.elements[name].value = value;
  dialog.querySelector(".subject").textContent = [action.card?.title, action.hasPhoto && "Its photo is kept unless you take another."].filter(Boolean).join(". ");
  problem.hidden = true;
  const read = FORMS[action.verb](form, action, board);

  saveOpenForm = async (refusal) => {
    const { fields, summary } = read();
    const typed = Object.fromEntries([...new FormData(form)].filter(([name]) => name !== "photo"));
    const taken = photo?.files[0] && (await shrunk(photo.files[0]));
    await queue({ ...action, fields, typed, refusal, summary: [...summary, (taken || action.hasPhoto) && "with a photo"].filter(Boolean) }, taken);
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    save.disabled = true;
    try {
      await saveOpenForm();
      dialog.close();
      onQueued();
    } catch (error) {
      Object.assign(problem, { hidden: false, textContent: `This phone could not store it. Free some space and try again. (${error.name})` });
    }
    save.disabled = false;
  };
  cancel.onclick = () => dialog.close();
  dialog.showModal();
}

export const isFillingIn = () => Boolean(document.querySelector("dialog[open]"));

export async function keepUnfinished() {
  if (isFillingIn()) await saveOpenForm("You were signed out before you had finished this.");
}

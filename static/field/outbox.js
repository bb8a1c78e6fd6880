// Every action waits here until the server has taken it. One that it refuses stays, with the reason.
import { forget, keep, namesUnder, owner, ownerChanged, photoOf, valueOf } from "./vault.js";

const API = "/api/v1/field/";
const BOARD_MS = 20_000;
const SENDING_MS = 120_000;
const TRY_LATER = [401, 408, 409, 429, 502, 503, 504];

export const keptBoard = () => valueOf("board");
export const waitingActions = async () => (await Promise.all((await namesUnder("outbox/")).map(valueOf))).filter(Boolean);

export function newAction(verb, card) {
  const [id, at] = [crypto.randomUUID(), new Date().toISOString()];
  const { title, alert, order, mode, district, treatment } = card ?? {};
  return { name: `outbox/${at}/${id}`, id, at, verb, card: card && { title, alert, order, mode, district, treatment }, fields: {} };
}

/** With no new photo, it keeps the one that it had. */
export async function queue(action, photo) {
  photo ??= await photoOf(action.name);
  await keep(action.name, { ...action, hasPhoto: Boolean(photo) }, photo);
}

export const isAbout = ({ card: about }, card) =>
  Boolean(about && ((about.order && about.order === card.order) || (about.alert && about.alert === card.alert)));

/** The cards as they will be once the server has taken an action. */
export function after(cards, action, name) {
  const changes = {
    acknowledge: (card) => ({ ...card, holder: name, waiting: false, may: card.may.filter((verb) => verb !== "acknowledge") }),
    assign: (card) => ({ ...card, holder: action.fields.to ?? "" }),
  };
  return cards.flatMap((card) => (isAbout(action, card) ? (changes[action.verb]?.(card) ?? []) : card));
}

/** Sends what waits, in order, and fetches the board. Throws if the server cannot be reached. */
export function exchange(query, onSent) {
  return navigator.locks.request("field-outbox", async () => {
    const board = await fetchBoard(query);
    const unsent = (await waitingActions()).filter((action) => !action.refusal);
    for (const action of unsent) {
      const { outcome, refusal } = await send(action, board.csrf);
      if (refusal) {
        await queue({ ...action, refusal });
        continue;
      }
      // In case the signal goes before the next board comes.
      board.cards = after(board.cards, action, board.name);
      await keep("board", board);
      await forget(action.name);
      onSent(action, outcome);
    }
    if (unsent.length) await fetchBoard(query);
  });
}

async function fetchBoard(query) {
  const response = await fetch(`${API}board/?${new URLSearchParams(query)}`, { signal: AbortSignal.timeout(BOARD_MS) });
  const board = await response.json();
  if (!response.ok || board.user !== owner) throw Object.assign(new Error(board.detail), { refused: response.status === 403 });
  const whole = { ...board, fetchedAt: Date.now() };
  await keep("board", whole);
  return whole;
}

async function send({ name, id, at, verb, card, fields }, csrf) {
  const [body, photo] = [new FormData(), await photoOf(name)];
  const about = verb === "resolve" ? { alert: card.alert } : { alert: card?.alert, order: card?.order };
  for (const [key, value] of Object.entries({ id, at, user: owner, ...about, ...fields })) {
    if ((value ?? "") !== "") body.set(key, value);
  }
  if (photo) body.set("photo", photo, "photo");
  if (ownerChanged()) throw new Error("Signed out");
  const response = await fetch(`${API}${verb}/`, { method: "POST", body, headers: { "X-CSRFToken": csrf }, signal: AbortSignal.timeout(SENDING_MS) });
  if (TRY_LATER.includes(response.status)) throw new Error(`The server answered ${response.status}.`);
  if (!response.ok) return { refusal: (await response.json().catch(() => ({}))).detail || `The server answered ${response.status}.` };
  return response.json();
}

export const byId = (id) => document.getElementById(id);

/** Children that are strings stay text, whatever they hold. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** An SVG element, whose properties are attributes. */
export function shape(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const percent = (share) => `${100 * share}%`;

/** Where a pointer is on an element, as shares of its width and height. */
export function pointOn(target, { clientX, clientY }) {
  const { left, top, width, height } = target.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height].map((share) => Math.min(1, Math.max(0, share)));
}

export const get = async (path) => (await request(`/api/v1/${path}`)).json();

/** Sends a form, bytes, or anything else as JSON, to the API. The page needs a CSRF field. */
export async function send(path, body = {}, method = "POST") {
  const headers = { "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value };
  if (!(body instanceof FormData || body instanceof Blob)) {
    [body, headers["Content-Type"]] = [JSON.stringify(body), "application/json"];
  }
  const response = await request(`/api/v1/${path}`, { method, body, headers });
  return response.status === 204 ? null : response.json();
}

/** Like fetch, but a refusal throws the server's own explanation. */
export async function request(url, options) {
  const response = await fetch(url, options);
  if (response.redirected || response.status === 401) location.reload(); // to sign in again
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  const detail = answer.detail ?? Object.values(answer).flat().join(" ");
  throw Object.assign(new Error(detail || `The server answered ${response.status}.`), { refused: true, status: response.status, answer });
}

/** Wraps an async function so that each call aborts the one before. */
export function latestOnly(work, onError) {
  let running;
  return async (...given) => {
    running?.abort();
    running = new AbortController();
    try {
      await work(running.signal, ...given);
    } catch (error) {
      if (error.name !== "AbortError") onError(error);
    }
  };
}

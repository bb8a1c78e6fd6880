export const byId = (id) => document.getElementById(id);

/** Children that are strings stay text, whatever they hold. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Like fetch, but a refusal throws the server's own explanation. */
export async function request(url, options) {
  const response = await fetch(url, options);
  if (response.redirected || response.status === 401) location.reload(); // to sign in again
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  const detail = answer.detail ?? Object.values(answer).flat().join(" ");
  throw Object.assign(new Error(detail || `The server answered ${response.status}.`), { refused: true });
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

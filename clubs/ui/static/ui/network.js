// Requests that give up in time, and that tell the club's answers from a proxy's or a hotspot's.

const PATIENCE_MS = 10000;

// Throws without signal. A redirect is not followed, and has the status 0.
export async function request(url, options = {}, patience = PATIENCE_MS) {
  const abort = new AbortController();
  const stop = () => abort.abort();
  const timer = setTimeout(stop, patience);
  options.signal?.addEventListener("abort", stop);
  try {
    /** @type {RequestInit} */
    const always = { cache: "no-store", redirect: "manual" };
    const response = await fetch(url, { ...always, ...options, signal: abort.signal });
    return { status: response.status, headers: response.headers, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

function asForm(fields) {
  const pairs = ([name, values]) => [values].flat().map((value) => [name, value]);
  return new URLSearchParams(Object.entries(fields).flatMap(pairs));
}

// A GET, or with `fields` a POST. `answer` is the club's JSON, and empty if anything else came.
export async function ask(url, fields, { json = /^\/(api|card)\//.test(url) } = {}) {
  const headers = {
    "Accept-Language": document.documentElement.lang,
    "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "",
  };
  if (fields && json) headers["Content-Type"] = "application/json";
  const post = fields && { method: "POST", body: json ? JSON.stringify(fields) : asForm(fields) };
  const { status, headers: told, text } = await request(url, { headers, ...post });
  const isJson = told.get("Content-Type")?.startsWith("application/json");
  return { status, answer: isJson ? JSON.parse(text) : {} };
}

// Answers that a phone gets once it is shut out. A hotspot may give them too.
export const looksShutOut = (status) => [0, 401, 403, 404].includes(status);

// The club's own word on this phone: "signedOut", "revoked", or nothing if it has no objection.
// A tournament's card opens no club, so there `club` is the card's own address.
export async function objection(club) {
  const ofClub = club ? `/api/v1/clubs/${club}/` : "/api/v1/clubs/";
  const { status, answer } = await ask(club?.startsWith("/card/") ? `${club}access/` : ofClub);
  if (!answer.errors || !looksShutOut(status)) return null;
  return status === 401 ? "signedOut" : "revoked";
}

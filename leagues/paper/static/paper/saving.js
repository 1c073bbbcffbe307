// Sends the whole sheet at once. Sending it again is harmless, so a lost answer only needs another tap.
import { ask } from "../ui/network.js";
import { facts, texts } from "./facts.js";
import { asPosted, forget } from "./sheet.js";

// Leaves the page, or returns why not: a sentence, and the index of the row at fault if there is one.
export async function send() {
  const { status, answer } = await ask(facts.url, asPosted(), { json: true }).catch(() => ({ status: 0, answer: {} }));
  const [error] = answer.errors ?? [];
  if (status < 300 && Object.keys(answer).length) {
    forget();
    return location.assign(facts.done);
  }
  // The page comes back with what is stored now, and the draft laid over it.
  if (error?.code === "stale_version") return location.reload();
  const row = error?.attr?.match(/^games\.(\d+)/)?.[1];
  return { reason: error?.detail ?? texts.noSignal, row: row && Number(row) };
}

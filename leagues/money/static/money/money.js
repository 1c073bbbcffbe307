// The money pages' conveniences: copying, ticking, and noting a reminder once it is shared.
import { $, all } from "../ui/dom.js";

function copy(source) {
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
  // navigator.clipboard is missing over plain HTTP.
  return document.execCommand("copy");
}

for (const button of all("[data-copy]")) {
  button.addEventListener("click", () => {
    if (copy($(button.dataset.copy))) button.textContent = document.body.dataset.copied;
  });
}

for (const button of all("[data-tick-all]")) {
  button.addEventListener("click", () => {
    const boxes = all("[name=players]");
    const tick = boxes.some((box) => !box.checked);
    for (const box of boxes) box.checked = tick;
  });
}

// Whoever changes a line's amount means that line.
for (const line of all(".ticks > li")) {
  const [tick, amount] = line.querySelectorAll("input");
  amount.addEventListener("input", () => {
    tick.checked = true;
  });
}

// Resolves to how the text went out: "shared", "copied", or "" if it did not.
async function send(source) {
  try {
    await navigator.share({ text: source.value });
    return "shared";
  } catch (error) {
    return error.name !== "AbortError" && copy(source) ? "copied" : "";
  }
}

$("[data-remind]")?.addEventListener("click", async () => {
  const how = await send($("#reminder"));
  $("[name=how]").value = how;
  if (how) $("#reminder").form.submit();
});

// Until this script has arrived, a tap on these would be lost.
for (const button of all("[data-copy], [data-tick-all], [data-remind]")) button.disabled = false;

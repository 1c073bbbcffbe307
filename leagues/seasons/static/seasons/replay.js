// The page holds the whole game. This uncovers it one roll at a time.
import { $ } from "../ui/dom.js";

const steps = [...document.querySelectorAll("[data-step]")];
let shown = steps.length;

function show(count) {
  shown = Math.max(1, Math.min(count, steps.length));
  for (const [index, step] of steps.entries()) step.classList.toggle("ahead", index >= shown);
  const step = steps[shown - 1];
  const player = step.closest(".turn")?.querySelector("b").textContent;
  $("#told").textContent = player ? `${player}: ${step.firstElementChild.ariaLabel}` : step.textContent;
  step.scrollIntoView({ block: "center" });
}

if ($("#play")) {
  $("#play").hidden = false;
  $("#play").onclick = () => {
    $("#steps").hidden = false;
    $("#forward").focus();
    show(1);
  };
  $("#back").onclick = () => show(shown - 1);
  $("#forward").onclick = () => show(shown + 1);
  $("#all").onclick = () => {
    show(steps.length);
    $("#steps").hidden = true;
    $("#play").focus();
  };
}

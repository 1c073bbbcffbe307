// Which dice the player has put aside. The server has said which choices the referee allows.
import { $, all } from "../ui/dom.js";

const isPressed = (button) => button.getAttribute("aria-pressed") === "true";
const press = (button, isOn) => button.setAttribute("aria-pressed", String(isOn));

function show(die, face) {
  die.firstElementChild.dataset.face = face;
  die.setAttribute("aria-label", face);
}

export function drawKeeping() {
  const form = $("#own-turn");
  if (!form || !$("#throw")) return;
  const faces = all(".own-dice [aria-pressed=true] .die").map((die) => die.dataset.face);
  const kept = faces.sort().reverse().join("");
  const isAllowed = form.dataset.keeps.split(",").includes(kept);
  $("#own-turn [name=kept]").value = kept;
  $("#throw").disabled = !isAllowed;
  $("#hint").hidden = !isAllowed;
  $("#cannot-keep").hidden = isAllowed;
}

function turnSixes(isOn) {
  const count = isOn ? Number($("#own-turn").dataset.sixes) : 0;
  press($("#turn-sixes"), isOn);
  for (const [place, six] of all('[data-cast][data-fell="6"]').entries()) {
    show(six, place < count ? "1" : "6");
    press(six, place < count);
  }
}

export function onTap(target) {
  const die = target.closest(".own-dice button");
  if (target.closest("#turn-sixes")) turnSixes(!isPressed($("#turn-sixes")));
  else if (!die) return;
  else if (die.firstElementChild.dataset.face === die.dataset.fell) press(die, !isPressed(die));
  else {
    // One of two turned sixes can go back alone.
    show(die, die.dataset.fell);
    press(die, false);
    press($("#turn-sixes"), Boolean($('[data-fell="6"] > [data-face="1"]')));
  }
  drawKeeping();
}

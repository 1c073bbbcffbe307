// Switches push on and off for this device.
import { $ } from "../ui/dom.js";
import { choices, isPossible, isWanted, subscribe, unsubscribe } from "./push.js";

let state;

async function become(step) {
  try {
    state = await step();
  } catch (error) {
    state = "failed";
    $("#push-failure").textContent = error.message;
  }
  for (const part of document.querySelectorAll("[data-when]"))
    part.hidden = !part.dataset.when.split(" ").includes(state);
}

async function switchOn() {
  // Without a tap WebKit answers a request with "denied", even after an earlier yes.
  if (Notification.permission !== "granted" && (await Notification.requestPermission()) !== "granted") return "denied";
  await subscribe(await choices());
  return "on";
}

$("#push-on").onclick = () => become(switchOn);
$("#push-off").onclick = () => become(() => unsubscribe().then(() => "off"));
// Whoever ticks "Push" means this device.
$("#choices").addEventListener(
  "change",
  ({ target }) => target.name === "push" && target.checked && state === "off" && become(switchOn),
);

become(async () => {
  if (!isPossible) return "unable";
  if (isWanted()) return switchOn();
  return Notification.permission === "granted" && (await choices()).subscribed ? "on" : "off";
});

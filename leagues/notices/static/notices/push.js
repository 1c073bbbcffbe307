// This browser's push subscription, and the club's copy of it.
const { club } = document.querySelector("#push").dataset;
// Set while the holder wants push here.
const WANTED = `push:${club}`;

export const isPossible = "PushManager" in window && "serviceWorker" in navigator;
export const isWanted = () =>
  isPossible && Notification.permission === "granted" && Boolean(localStorage.getItem(WANTED));

async function call(method, route, body) {
  const headers = {
    "Content-Type": "application/json",
    "X-CSRFToken": document.cookie.match(/csrftoken=([^;]+)/)?.[1],
  };
  const response = await fetch(`/api/v1/clubs/${club}/${route}/`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error((await response.json()).errors[0].detail);
  return response.status === 204 ? null : response.json();
}

export const choices = () => call("GET", "notice-choices");

const bytesOf = (key) => Uint8Array.from(atob(key.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));

export async function subscribe({ push_key }) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = bytesOf(push_key);
  // The site has another key after its secret key was changed.
  const old = await pushManager.getSubscription();
  if (old && `${new Uint8Array(old.options.applicationServerKey)}` !== `${applicationServerKey}`)
    await old.unsubscribe();
  await call("PUT", "push-subscription", await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }));
  localStorage.setItem(WANTED, "yes");
}

// The browser keeps its subscription, which another club may be using.
export async function unsubscribe() {
  await call("DELETE", "push-subscription");
  localStorage.removeItem(WANTED);
}

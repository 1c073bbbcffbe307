// Hands a picture to the phone's share sheet. Without one, its link is an ordinary download.
const PNG = { type: "image/png" };
const takesPictures = navigator.canShare?.({ files: [new File([], "schocken.png", PNG)] });

async function share(link) {
  const answer = await fetch(link.href);
  if (answer.headers.get("Content-Type") !== PNG.type) return location.assign(link.href);
  const [, name] = answer.headers.get("Content-Disposition").match(/filename="(.+)"/);
  await navigator.share({ files: [new File([await answer.blob()], name, PNG)] });
}

document.addEventListener("click", async (event) => {
  const link = event.target.closest("[data-share-picture]");
  if (!link || !takesPictures || !event.isTrusted) return;
  event.preventDefault();
  if (link.ariaBusy) return;
  link.ariaBusy = "true";
  try {
    await share(link);
  } catch (error) {
    // On a slow link the tap is too long ago to open the sheet, so the picture is downloaded.
    if (error.name !== "AbortError") link.click();
  }
  link.ariaBusy = null;
});

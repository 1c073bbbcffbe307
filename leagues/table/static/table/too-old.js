// Written for any browser: one that cannot run the other scripts would say nothing at all.
(() => {
  var canFollow = Element.prototype.replaceChildren && String.prototype.replaceAll;
  var lacksSheets = document.querySelector("dialog") && !window.HTMLDialogElement;
  if (!canFollow || lacksSheets) document.getElementById("too-old").removeAttribute("hidden");
})();

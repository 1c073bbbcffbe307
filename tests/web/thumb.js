// Taps from within the page, so that nothing changes between a look at the pad and the tap.

window.thumb = (() => {
  const isInView = (control) => control.checkVisibility() && !control.disabled;
  const find = (selector, name) =>
    [...document.querySelectorAll(selector)].find(
      (each) => isInView(each) && (!name || each.closest("li, label, button").textContent.includes(name)),
    );

  // Waits until `look` finds a control that takes taps.
  async function tap(look) {
    for (const began = Date.now(); Date.now() - began < 30000; ) {
      const control = !document.body.matches(".resting") && look();
      if (control) {
        control.click();
        return control;
      }
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    throw new Error(`nothing to tap for ${look}, at: ${document.body.innerText}`);
  }

  const press = (action, value) => tap(() => find(`[data-action=${action}]${value ? `[value="${value}"]` : ""}`));

  async function beside(action, name) {
    await press("depth", "losers");
    await tap(() => find(`[data-action=${action}]`, name));
  }

  // A phone that cannot tell whether the game is over is told who lost it.
  async function confirmEnd(loser) {
    const losers = () => find("[value=losers][aria-pressed=false]");
    const isOver = () => !find("#entering") && document.body;
    while ((await tap(() => isOver() || losers() || find("[data-action=result]", loser))) !== document.body);
  }

  async function more(list, name) {
    await press("open", "more");
    document.querySelector(list).closest("#more > div > details").open = true;
    await tap(() => find(`${list} button`, name));
  }

  return {
    half: (name) => beside("half", name),
    result: (name) => beside("result", name),
    undo: () => press("undo"),
    join: (name) => more("#joiners", name),
    leave: (name) => more("#leavers", name),
    pause: (name) => more("#pausers", name),
    resume: (name) => tap(() => find("[data-action=resume]", name)),
    suddenDeath: (words) => more("#sudden-death", words),
    async tally(name) {
      await press("openNoting");
      await tap(() => find("#noting:not([aria-disabled]) #noted button", name));
    },
    async round(loser, winner, mats) {
      await press("depth", "rounds");
      await tap(() => {
        find(`[data-pad] [name=mats][value="${mats}"]`)?.click();
        find("[data-pad] [name=winner]", winner)?.click();
        return find("[data-pad] [name=loser]", loser);
      });
    },
    async hand(name, dice) {
      await press("depth", "hands");
      await tap(() => {
        if (!find("[data-action=face]")) return null;
        for (const face of dice) find(`[data-action=face][value="${face}"]`).click();
        const isAsked = document.querySelector("[data-cup] [data-face]");
        return isAsked ? find("[data-action=thrower]", name) : document.body;
      });
    },
    async next(loser) {
      await confirmEnd(loser);
      await tap(() => find("#next-game button"));
    },
    async seats(loser, names) {
      if (loser) await confirmEnd(loser);
      await press("open", "seats");
      if (find("#seat-list [aria-pressed=true]")) await press("everyone");
      for (const name of names) await tap(() => find("[data-action=seat]", name));
      await press("start");
    },
  };
})();

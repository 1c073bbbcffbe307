// Taps from within the page, so that nothing changes between a look at the pad and the tap.

window.thumb = (() => {
  const isInView = (control) => control.checkVisibility() && !control.disabled;
  const find = (selector, name) =>
    [...document.querySelectorAll(selector)].find(
      (each) =>
        isInView(each) && (!name || (each.ariaLabel ?? each.closest("li, label, button").textContent).includes(name)),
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

  async function chooseDepth(depth) {
    if (document.querySelector(`[value=${depth}][aria-pressed=true]`)) return;
    await press("open", "more");
    await press("depth", depth);
  }

  // Another phone's move closes a player's sheet, which is then opened again.
  async function behindTile(name, ...choices) {
    const choice = () => choices.map((each) => find(`#player:not([aria-disabled]) ${each}`)).find(Boolean);
    const look = () => (find("#player") ? choice() : find("[data-action=player]", name));
    while ((await tap(look)).dataset.action === "player");
  }

  // A phone that cannot tell whether the game is over is told who lost it.
  async function confirmEnd(loser) {
    const isOver = () => document.querySelector("#entering").hidden;
    const look = () => {
      if (find("#player"))
        return find(isOver() ? "#player [data-action=close]" : "#player:not([aria-disabled]) #lost-game");
      return isOver() ? document.body : find("[data-action=player]", loser);
    };
    while ((await tap(look)) !== document.body);
  }

  async function more(list, name) {
    await press("open", "more");
    document.querySelector(list).closest("#more > div > details").open = true;
    await tap(() => find(`${list} button`, name));
  }

  return {
    half: (name) => behindTile(name, "#lost-half"),
    result: (name) => behindTile(name, "#lost-game"),
    undo: () => press("undo"),
    join: (name) => more("#joiners", name),
    leave: (name) => more("#leavers", name),
    pause: (name) => more("#pausers", name),
    resume: (name) => tap(() => find("[data-action=resume]", name)),
    suddenDeath: (words) => more("#sudden-death", words),
    tally: (name) => behindTile(name, '[data-action=hand][value="221"]'),
    async round(loser, winner, mats) {
      await chooseDepth("rounds");
      await tap(() => {
        find(`[data-pad] [name=mats][value="${mats}"]`)?.click();
        find("[data-pad] [name=winner]", winner)?.click();
        return find("[data-pad] [name=loser]", loser);
      });
    },
    async hand(name, dice) {
      await chooseDepth("hands");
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

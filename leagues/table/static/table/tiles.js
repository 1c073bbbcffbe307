// One tile a player, with the evening's losses, points and costs. They stand in for the seats between
// games, and in a game of which only the losers are entered.
import { $, all, say, write } from "../ui/dom.js";
import { drawMats, listPlayers } from "./drawing.js";
import { facts, mayRun, texts } from "./evening.js";

const TALLEST_PILE = 4;

// True once a round or a die of the game in view has reached the server.
export const isByRounds = ({ game }) => Boolean(facts().games.find(({ id }) => id === game.id)?.now.byRounds);

// Losses are counted here, so that they include the queue. Points and costs are the server's.
function fillTile(tile, { game, games, merged, own }, figures) {
  const id = tile.dataset.player;
  const { now } = game;
  const person = (player) => merged[player] ?? player;
  const isLoss = (each) => (each.date ?? null) === (game.date ?? null) && person(each.now.loser) === person(id);
  const losses = games.filter(isLoss).length;
  const { points, costs } = figures.date && figures.date === game.date ? figures : { points: {}, costs: {} };
  drawMats(tile.querySelector(".mats"), losses, TALLEST_PILE);
  tile.querySelector(".mats").setAttribute("aria-label", say(texts.losses, { count: losses }));
  write(tile.querySelector(".points"), points[person(id)]);
  write(tile.querySelector(".cost"), costs[person(id)]);
  tile.querySelector(".lost-half").hidden = !(mayRun(game) && now.counts?.lost.includes(id));
  tile.classList.toggle("out", mayRun(game) && !(now.playing.includes(id) && !now.paused.includes(id)));
  tile.classList.toggle("loser", now.loser === id);
  tile.classList.toggle("own", person(id) === own);
}

export function showTiles(evening, depth) {
  const { game, names } = evening;
  const isTiled = Boolean(game) && (!mayRun(game) || (depth === "losers" && !isByRounds(evening)));
  $("#board").classList.toggle("tiled", isTiled);
  $("#tiles").hidden = !isTiled;
  if (!isTiled) return;
  const { seated } = game.now;
  const figures = JSON.parse($("#figures script").textContent) || {};
  listPlayers($("#tiles"), seated, names);
  for (const [seat, tile] of all("#tiles .tile").entries()) {
    tile.dataset.player = seated[seat];
    fillTile(tile, evening, figures);
  }
  $("#tiles").classList.toggle("behind", Boolean(game.ahead || figures.isBehind));
}

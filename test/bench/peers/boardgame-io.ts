// Our engine as a boardgame.io game: the match is JSON in G, a move is a pure function, and playerView hides secrets.
import { createRequire } from "node:module";
import { RULES } from "../../../server/content/rules.ts";
import { copy } from "../../../server/engine/copy.ts";
import { Refusal } from "../../../server/engine/errors.ts";
import { Session } from "../../../server/engine/session.ts";
import { feed, startSession } from "../../../server/match/match.ts";
import { drawStream } from "../../../shared/fairness/stream.ts";

const require = createRequire(import.meta.url);
const { Server, Origins } = require("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { original } = require("immer");

const streams = new Map();
const optionsFor = ({ seed, entropy }) => ({
  ruleset: RULES,
  chance: streams.getOrInsertComputed(seed, () => drawStream(seed, entropy)),
});

// G is frozen, so it takes copies of whatever the rules may share between matches.
const stateOf = (session, dice) => ({
  secret: { dice, save: session.save() },
  board: session.state.board,
  prompts: copy(session.unanswered),
  news: copy(session.takeEvents()),
});

function input({ G: draft, playerID }, given) {
  const G = original(draft);
  const session = new Session(G.secret.save, optionsFor(G.secret.dice));
  session.takeEvents();
  try {
    feed(session, { ...given, seat: Number(playerID) });
  } catch (error) {
    if (error instanceof Refusal) return INVALID_MOVE;
    throw error;
  }
  return stateOf(session, G.secret.dice);
}

const game = {
  name: "wolf359",
  deltaState: process.argv[2] === "delta",
  disableUndo: true,
  setup: (_, { fleets, ...dice }) => stateOf(startSession(fleets, optionsFor(dice)), dice),
  moves: { input: { move: input, client: false, redact: true } },
  turn: { activePlayers: ActivePlayers.ALL },
  endIf: ({ G }) => (G.board.phase === "finished" ? G.board.sides.map(({ score }) => score) : undefined),
  playerView: ({ G: { board, prompts, news }, playerID }) => ({
    board,
    news,
    deciding: prompts.map(({ seat, kind }) => ({ seat, kind })),
    prompt: prompts.find(({ seat }) => `${seat}` === playerID),
  }),
};

const { appServer } = await Server({ games: [game], origins: [Origins.LOCALHOST] }).run({
  port: { port: 0, host: "127.0.0.1" },
});
console.log(`http://127.0.0.1:${appServer.address().port}`);

// Our engine as a boardgame.io game: the match is JSON in G, a move is a pure function, and playerView hides secrets.
// The mode "outside" breaks those rules, and keeps a live session beside G, to show what restoring it costs.
import { createRequire } from "node:module";
import { RULES } from "../../../server/content/rules.ts";
import { copy } from "../../../server/engine/copy.ts";
import { Refusal } from "../../../server/engine/errors.ts";
import { Session } from "../../../server/engine/session.ts";
import { Tracker } from "../../../server/engine/tracker.ts";
import { feed, startSession } from "../../../server/match/match.ts";
import { drawStream } from "../../../shared/fairness/stream.ts";

const require = createRequire(import.meta.url);
const { Server, Origins } = require("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
// The copy that boardgame.io itself uses.
const { original } = require("immer");

const mode = process.argv[2];

/** By seed. Nothing here changes a result: the tracker spares immer from freezing parts that have not changed. */
const aids = new Map();
const aidsFor = ({ seed, entropy }) =>
  aids.getOrInsertComputed(seed, () => ({
    options: { ruleset: RULES, chance: drawStream(seed, entropy) },
    tracker: new Tracker(),
  }));

function stateOf(session, dice) {
  const shown = { prompts: copy(session.unanswered), news: copy(session.takeEvents()) };
  if (mode === "outside") {
    aidsFor(dice).session = session;
    return { ...shown, board: session.snapshot().board, secret: { dice } };
  }
  const { board, save } = aidsFor(dice).tracker.snapshot({ board: session.state.board, save: session.save() });
  return { ...shown, board, secret: { dice, save } };
}

function input({ G, playerID }, given) {
  const { dice, save } = original(G).secret;
  const session = aidsFor(dice).session ?? new Session(save, aidsFor(dice).options);
  session.takeEvents();
  try {
    feed(session, { ...given, seat: Number(playerID) });
  } catch (error) {
    if (error instanceof Refusal) return INVALID_MOVE;
    throw error;
  }
  return stateOf(session, dice);
}

const game = {
  name: "wolf359",
  deltaState: mode === "delta",
  disableUndo: true,
  setup: (_, { fleets, ...dice }) => stateOf(startSession(fleets, aidsFor(dice).options), dice),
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

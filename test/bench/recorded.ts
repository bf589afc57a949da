import { randomBytes } from "node:crypto";
import seedrandom from "seedrandom";
import { ensign } from "../../server/bots/ensign.ts";
import { RULES } from "../../server/content/rules.ts";
import { feed, startSession } from "../../server/match/match.ts";
import { drawStream } from "../../shared/fairness/stream.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";

const FLEETS = Object.values(PRESETS);
const secret = () => randomBytes(32).toString("hex");

/** Every input of a match between `ensign` bots, with new dice. After `rounds` rounds the players wind it up. */
export function recordMatch(fleets, rounds = 10) {
  const [seed, entropy] = [secret(), fleets.map(secret)];
  const session = startSession(fleets, { ruleset: RULES, chance: drawStream(seed, entropy), singleCheckpoint: true });
  const { board } = session.state;
  const random = seedrandom.alea(seed);
  const inputs = [];
  for (let prompt; (prompt = session.unanswered[0]); feed(session, inputs.at(-1))) {
    const playing = board.sides.flatMap(({ conceded }, seat) => (conceded ? [] : [seat]));
    if (board.round > rounds) inputs.push({ type: playing.length > 1 ? "concede" : "stop", seat: playing[0] });
    else inputs.push({ type: "answer", seat: prompt.seat, prompt: prompt.id, answer: ensign(board, prompt, random) });
  }
  return { fleets, seed, entropy, inputs, scores: board.sides.map(({ score }) => score) };
}

/** Through every pairing of the presets in turn. */
export function recordMatches(count, rounds = 10) {
  const fleet = (index) => FLEETS[Math.floor(index) % FLEETS.length];
  return Array.from({ length: count }, (_, index) => recordMatch([fleet(index), fleet(index / FLEETS.length)], rounds));
}

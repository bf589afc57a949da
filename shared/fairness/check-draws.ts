import { DIE_FACES } from "../odds/dice.ts";
import type { MatchEvent } from "../protocol/events.ts";
import type { Audit, Replay } from "../protocol/replay.ts";
import { drawStream, hashOf } from "./stream.ts";

/** What a player's own client keeps from before the first roll. */
export interface Receipt {
  readonly commitment: string;
  readonly entropy: string;
}

/** The first die or lot that is not what the seed gives. This needs no rules, so it works on any release's replay. */
export function drawProblem(events: readonly MatchEvent[], commitment: string, audit: Audit): string | undefined {
  if (hashOf(audit.seed) !== commitment) return "the seed does not match the hash published before the match";
  const stream = drawStream(audit.seed, audit.entropy);
  let next = 0;
  for (const [index, event] of events.entries()) {
    if (event.type === "stepRestarted") {
      if (event.draw > next) return `event ${index} skips ahead in the draws`;
      next = event.draw;
    } else if (event.type === "diceRolled" || event.type === "lotDrawn" || event.type === "damageCardDealt") {
      if (event.draw !== next)
        return `event ${index} (${event.type}) uses draw ${event.draw}, but draw ${next} was next`;
      const [choices, results] =
        event.type === "diceRolled"
          ? [DIE_FACES[event.die], event.faces]
          : event.type === "lotDrawn"
            ? [event.among, [event.chosen]]
            : // Which card a draw gives depends on the deck, which only the rules know.
              [[event.card], [event.card]];
      for (const [position, result] of results.entries()) {
        const due = choices[stream(next++, choices.length)];
        if (result !== due)
          return `event ${index} (${event.type}): result ${position + 1} is ${result}, but the seed gives ${due}`;
      }
    }
  }
  return undefined;
}

/** Checks a replay against what the player's client saw and sent before the match. */
export function receiptProblem(replay: Replay, receipt: Receipt): string | undefined {
  if (replay.commitment !== receipt.commitment) return "the hash is not the one that was published before the match";
  if (!replay.audit) return "the seed has not been revealed yet";
  // A value of the server's own, chosen last, would let it pick the dice.
  if (replay.audit.entropy.length !== replay.players.length) return "the dice mix in a value that no seat sent";
  if (!replay.audit.entropy.includes(receipt.entropy)) return "your random value was not mixed into the dice";
  return drawProblem(replay.events, receipt.commitment, replay.audit);
}

import seedrandom from "seedrandom";
import { eventSettingsSchema } from "../../shared/events/requests.ts";
import type { Standing } from "../../shared/events/views.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { required } from "../../shared/required.ts";
import { pick } from "../bots/bot.ts";
import { simulateWithLog } from "../match/simulate.ts";
import { tallyOf } from "../match/table/report.ts";
import { actAsEntrant, register } from "./entrants.ts";
import { fleetsAt } from "./event-tables.ts";
import { actAsOrganizer } from "./organizer.ts";
import { entrantAt, newEvent } from "./record.ts";
import { recordResult, resultOfMatch } from "./results.ts";
import { standingsOf } from "./standings.ts";

export interface Rehearsal {
  readonly rounds: { tables: { players: string[]; scores: readonly number[]; winner: number }[]; bye: string | null }[];
  readonly standings: Standing[];
}

const ROUNDS_IN_A_MATCH = 10;

/** A whole event by the same rules as a real one, with bots for players and no server. `onMatch` follows each match. */
export function rehearse(players: number, rounds: number, seed: string, onMatch: () => void): Rehearsal {
  const random = seedrandom(seed);
  const settings = eventSettingsSchema.parse({ name: "Rehearsal", rounds });
  const event = newEvent({
    id: "rehearsal",
    settings,
    joinKey: "",
    organizerKey: "",
    organizers: [],
    earlierAdmiral: null,
  });
  for (let number = 0; number < players; number++) {
    const fleet = pick(Object.values(PRESETS), random);
    register(event, `${number}`, `Bot ${number + 1} (${fleet.name})`, "", random);
    actAsEntrant(event, number, { type: "submitFleet", fleet });
    actAsEntrant(event, number, { type: "checkIn" });
  }
  const nameOf = (number: number): string => entrantAt(event, number).name;
  const played = Array.from({ length: rounds }, (_, index) => {
    actAsOrganizer(event, { type: "pairRound", round: index + 1 });
    const { tables, bye } = required(event.rounds[index], "round");
    const results = tables.map((pairing) => {
      const fleets = fleetsAt(event, pairing);
      const tally = tallyOf(
        simulateWithLog({
          fleets,
          bots: ["ensign", "ensign"],
          rounds: ROUNDS_IN_A_MATCH,
          seed: `${seed}:${pairing.id}`,
        }).board,
      );
      recordResult(event, pairing, resultOfMatch(event, pairing, tally));
      onMatch();
      return { players: pairing.entrants.map(nameOf), scores: tally.scores, winner: tally.winner };
    });
    return { tables: results, bye: bye === null ? null : nameOf(bye) };
  });
  actAsOrganizer(event, { type: "finish" });
  return { rounds: played, standings: standingsOf(event) };
}

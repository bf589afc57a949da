import { randomUUID } from "node:crypto";
import type { Fleet } from "../../shared/fleet/fleet.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { priceFleet } from "../../shared/fleet/price.ts";
import { type SeatReport, TRIAL } from "../../shared/protocol/lab.ts";
import { LARGEST_FLEET_POINTS } from "../../shared/protocol/limits.ts";
import { required } from "../../shared/required.ts";
import { Refusal } from "../engine/errors.ts";
import { playBatch } from "./batch.ts";
import type { Job, Played } from "./play.ts";
import { seatReport } from "./report.ts";

const RIVALS = Object.values(PRESETS);

/** Tests fleets for the builder, one at a time and in one thread, so that live tables keep the rest of the machine. */
export class FleetTrials {
  #isBusy = false;

  async run(fleet: Fleet): Promise<SeatReport> {
    const { ships, total } = priceFleet(fleet, fleet.prices);
    if (ships.length === 0) throw new Refusal("That fleet has no ships.");
    if (total > LARGEST_FLEET_POINTS) throw new Refusal(`A fleet can be tested up to ${LARGEST_FLEET_POINTS} SP.`);
    if (this.#isBusy) throw new Refusal("Another fleet is being tested. Try again in a few seconds.");
    const jobFor = (index: number): Job => ({
      fleets: [fleet, required(RIVALS[index % RIVALS.length], "preset")],
      bots: ["ensign", "ensign"],
      rounds: TRIAL.rounds,
      seed: randomUUID(),
      keepsReplay: false,
    });
    this.#isBusy = true;
    try {
      const played: Played[] = [];
      const deadline = performance.now() + TRIAL.seconds * 1000;
      for await (const game of playBatch(TRIAL.games, jobFor, 1)) {
        played.push(game);
        if (performance.now() > deadline) break;
      }
      return seatReport(played, 0, TRIAL.rounds);
    } finally {
      this.#isBusy = false;
    }
  }
}

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { simulateWithReplay } from "../../server/match/simulate.ts";
import { verify } from "../../server/match/verify.ts";
import { checkFleet } from "../../shared/fleet/check.ts";
import { exportLink, exportSpaceDock, exportText } from "../../shared/fleet/export.ts";
import { resolveFormat } from "../../shared/fleet/formats.ts";
import { importFleets } from "../../shared/fleet/import/index.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { readReplay } from "../../shared/protocol/read-replay.ts";
import { damaged, mutated } from "../support/mutations.ts";

const asJson = (values) => values.map((value) => JSON.stringify(value));

function fleetProperty() {
  const files = Object.values(PRESETS).flatMap((fleet) => [
    ...[exportText(fleet), exportSpaceDock(fleet), exportLink(fleet, "http://localhost")].map(damaged),
    ...[fleet, JSON.parse(exportSpaceDock(fleet))].map((value) => asJson(mutated(value))),
  ]);
  return fc.property(fc.oneof(...files), (text: string) => {
    const squads = importFleets(text);
    assert.ok(squads.length > 0);
    for (const { fleet, errors, questions } of squads) {
      if (fleet) assert.ok(Number.isFinite(checkFleet(fleet, resolveFormat({})).price.total));
      else assert.ok(errors.length + questions.length > 0, "no fleet, and no reason");
    }
  });
}

function replayProperty() {
  const fleets = [PRESETS.federation, PRESETS.klingon];
  const { replay } = simulateWithReplay({ fleets, bots: ["ensign", "ensign"], rounds: 2, seed: "readers" });
  const original = JSON.stringify(replay);
  return fc.property(fc.oneof(damaged(original), asJson(mutated(JSON.parse(original)))), (text: string) => {
    const read = readReplay(text);
    if ("problem" in read) return;
    if (verify(read.replay).outcome === "sound") assert.deepEqual(read.replay, JSON.parse(original));
  });
}

/** A damaged fleet or replay gets a reason and never an exception, and a changed replay is never called sound. */
export async function readerProblems(seed, numRuns) {
  const problems = [];
  for (const property of [fleetProperty(), replayProperty()]) {
    await fc.assert(property, { seed, numRuns, endOnFailure: true }).catch(({ cause, message }) => {
      problems.push(`${cause?.stack}\n${message.slice(0, 2000)}`);
    });
  }
  return problems;
}

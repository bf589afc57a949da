import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

const MAIN = join(import.meta.dirname, "../../server/cli/main.ts");
const cards = (...options: string[]) =>
  execFileSync(process.execPath, [MAIN, "cards", ...options], { encoding: "utf8" });

describe("wolf359 cards", () => {
  it("lists the whole pool as JSON, each card with its status", () => {
    const pool = JSON.parse(cards("--json"));
    const statusOf = (id: string) => pool.find((card) => card.id === id).status;
    assert.equal(pool.length, 472);
    assert.deepEqual([statusOf("1002"), statusOf("1040")], ["plain", "inert"]);
  });

  it("prints a row for each card", () => {
    assert.match(cards(), /^Galaxy Class +ship +Federation +26 SP +plain +1002$/m);
  });
});

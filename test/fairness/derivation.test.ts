import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { simulateWithReplay } from "../../server/match/simulate.ts";
import { drawStream } from "../../shared/fairness/stream.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { DIE_FACES } from "../../shared/odds/dice.ts";

// A second verifier, written from the document alone.

const DOCUMENT = readFileSync(new URL("../../docs/fair-dice.md", import.meta.url), "utf8");
const example = (label) => new RegExp(`^${label} +(.*)$`, "m").exec(DOCUMENT.split("```text")[1])[1];
const facesOf = (die) => new RegExp(`^\\| \`${die}\` +\\| (.*?) +\\|$`, "m").exec(DOCUMENT)[1].split(", ");
const keyOf = (seed, entropy) => hash("sha256", [seed, ...entropy].join(":"));
const draw = (word, things) => Number((BigInt(word) * BigInt(things)) >> 32n);

function* rc4(key) {
  const box = Array.from({ length: 256 }, (_, index) => index);
  for (let i = 0, j = 0; i < 256; i++) {
    j = (j + box[i] + key.charCodeAt(i % key.length)) % 256;
    [box[i], box[j]] = [box[j], box[i]];
  }
  for (let i = 1, j = 0; ; i = (i + 1) % 256) {
    j = (j + box[i]) % 256;
    [box[i], box[j]] = [box[j], box[i]];
    yield box[(box[i] + box[j]) % 256];
  }
}

function wordsOf(key, count) {
  const bytes = Buffer.from(
    rc4(key)
      .drop(256)
      .take(4 * count)
      .toArray(),
  );
  return Array.from({ length: count }, (_, index) => bytes.readUInt32BE(4 * index));
}

describe("the documented derivation", () => {
  it("gives the worked example, as the server does", () => {
    const [seed, entropy] = [example("seed"), [example("entropy"), ""]];
    const words = wordsOf(keyOf(seed, entropy), 4);
    const draws = words.map((word) => draw(word, 8));
    assert.deepEqual(
      [
        hash("sha256", seed),
        keyOf(seed, entropy),
        words.join(" "),
        draws.join(" "),
        draws.map((face) => facesOf("attack")[face]).join(" "),
      ],
      ["commitment", "key", "words", "draws", "attack"].map(example),
    );
    assert.deepEqual(
      words.map((_, index) => drawStream(seed, entropy)(index, 2 ** 32)),
      words,
    );
  });

  it("lists the faces of every die in order", () => {
    for (const [die, faces] of Object.entries(DIE_FACES)) assert.deepEqual(facesOf(die), faces);
  });

  it("gives every die and lot of a whole match", () => {
    const fleets = [PRESETS.romulan, PRESETS.dominion];
    const { events, audit, commitment } = simulateWithReplay({
      fleets,
      bots: ["ensign", "ensign"],
      rounds: 6,
      seed: "doc",
    }).replay;
    assert.equal(hash("sha256", audit.seed), commitment);
    const words = wordsOf(keyOf(audit.seed, audit.entropy), 5000);
    let next = 0;
    const pick = (things) => things[draw(words[next++], things.length)];
    for (const event of events.filter((each) => "draw" in each)) {
      assert.equal(event.draw, next);
      if (event.type === "diceRolled")
        assert.deepEqual(
          event.faces,
          event.faces.map(() => pick(facesOf(event.die))),
        );
      else if (event.type === "lotDrawn") assert.equal(event.chosen, pick(event.among));
      else next++;
    }
    assert.ok(next > 50);
  });
});

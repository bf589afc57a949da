import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { digestOf } from "../../server/match/replay.ts";
import { simulateWithReplay } from "../../server/match/simulate.ts";
import { verify } from "../../server/match/verify.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { wolf359 } from "../support/process.ts";

const otherFace = (face) => (face === "blank" ? "battleStations" : "blank");
const firstRoll = ({ events }) => events.find(({ type }) => type === "diceRolled");

describe("wolf359 verify", () => {
  let folder;
  let text;
  before(() => {
    folder = mkdtempSync(join(tmpdir(), "wolf359-verify-"));
    const fleets = [PRESETS.federation, PRESETS.klingon];
    text = JSON.stringify(simulateWithReplay({ fleets, bots: ["ensign", "ensign"], rounds: 4, seed: "verify" }).replay);
  });
  after(() => rmSync(folder, { recursive: true }));

  function changed(change) {
    const replay = JSON.parse(text);
    change(replay);
    return replay;
  }

  /** The forger mends the digest too, so only the seed and the rules can catch the change. */
  function forgery(change) {
    const replay = changed(change);
    const { outcome, message } = verify({ ...replay, digest: digestOf(replay) });
    assert.equal(outcome, "unsound");
    return message;
  }

  let files = 0;
  function run(content, ...options) {
    const file = join(folder, `${files++}.json`);
    if (content !== undefined) writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
    return wolf359(["verify", file, ...options]).ended;
  }

  it("names any one die that was changed", () => {
    const dice = JSON.parse(text).events.flatMap(({ type, faces }, index) =>
      type === "diceRolled" ? faces.map((_, die) => [index, die]) : [],
    );
    assert.ok(dice.length > 20);
    for (const [index, die] of dice) {
      const message = forgery(({ events }) => (events[index].faces[die] = otherFace(events[index].faces[die])));
      assert.match(message, new RegExp(`event ${index} \\(diceRolled\\): result ${die + 1} is`));
    }
  });

  it("names any one score that was changed", () => {
    for (const [index, { type }] of JSON.parse(text).events.entries()) {
      if (type !== "cubeDamaged") continue;
      assert.match(
        forgery(({ events }) => events[index].points++),
        new RegExp(`event ${index} \\(cubeDamaged\\): points is`),
      );
    }
    assert.match(
      forgery(({ events }) => events.at(-1).scores[1]++),
      /\(matchEnded\): scores is/,
    );
    assert.match(
      forgery(({ events }) => (events.at(-1).winner ^= 1)),
      /\(matchEnded\): winner is/,
    );
  });

  it("names an input that was changed, dropped or added", () => {
    const { inputs } = JSON.parse(text).audit;
    for (let index = 0; index < inputs.length; index += 7) {
      if (inputs[index].type !== "answer") continue;
      assert.match(
        forgery(({ audit }) => (audit.inputs[index].seat ^= 1)),
        new RegExp(`input ${index} is not legal`),
      );
    }
    assert.match(
      forgery(({ audit }) => (audit.inputs[0].answer.x += 0.01)),
      /input 0\b/,
    );
    assert.match(
      forgery(({ audit }) => audit.inputs.pop()),
      /follows from no input/,
    );
    assert.match(
      forgery(({ audit }) => audit.inputs.push(null)),
      new RegExp(`input ${inputs.length} is not legal`),
    );
  });

  it("catches a change that alters no result by the digest", () => {
    assert.match(verify(changed(({ audit }) => (audit.inputs[0].answer.x += 1e-9))).message, /^Not sound: the digest/);
  });

  it("names a changed seed, lot or board, and a roll that was dropped", () => {
    assert.match(
      forgery(({ audit }) => (audit.seed += "0")),
      /seed does not match/,
    );
    assert.match(
      forgery(({ events }) => (events.find(({ type }) => type === "lotDrawn").chosen = "x\ny")),
      /\(lotDrawn\): result 1 is x y,/,
    );
    assert.match(
      forgery((replay) => replay.events.splice(replay.events.indexOf(firstRoll(replay)), 1)),
      /was next/,
    );
    assert.match(
      forgery(({ frames }) => (frames[0].patch[0].op = "ADD")),
      /patch of frame 0 does not apply/,
    );
    const moveCube = { op: "replace", path: "/npcs/0/x", value: 1 };
    assert.match(
      forgery(({ frames }) => frames[1].patch.push(moveCube)),
      /frame 1 shows a board whose \/npcs\/0\/x/,
    );
    assert.match(
      forgery(({ frames }) => frames.push({ events: 0, patch: [moveCube] })),
      /frame \d+ follows from no input/,
    );
  });

  it("checks the dice and the score of a replay from other rules", () => {
    const old = (change) => (replay) => change(Object.assign(replay, { rules: [0] }));
    assert.match(forgery(old((replay) => firstRoll(replay).faces.fill("nonesuch"))), /result 1 is nonesuch/);
    assert.match(forgery(old(({ events }) => events.at(-1).scores[0]++)), /seat 0 ends on/);
  });

  it("exits 0 if sound, 1 if not, and 3 for other rules", async () => {
    const [sound, unsound, partial] = await Promise.all([
      run(`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`, "--json"),
      run(changed((replay) => (firstRoll(replay).faces[0] = otherFace(firstRoll(replay).faces[0])))),
      run(changed((replay) => (replay.rules = [0]))),
    ]);
    assert.deepEqual([sound.code, unsound.code, partial.code], [0, 1, 3]);
    assert.equal(JSON.parse(sound.stdout).outcome, "sound");
    assert.match(unsound.stdout, /^Not sound: event \d+ \(diceRolled\): result 1 .*\n$/);
    assert.match(partial.stdout, /^Checked only the dice/);
  });

  it("gives one line and exits 2 for a file that is not a whole replay", async () => {
    const cases = [
      [text.slice(0, text.length / 2), /cut short/],
      [PRESETS.klingon, /not a wolf359 replay/],
      [{ format: 1, events: [] }, /not a whole replay \(rules/],
      [{ format: 99, events: [] }, /format 99, which needs a newer release/],
      [undefined, /Cannot read .*no such file/],
    ];
    for (const [index, { code, stdout, stderr }] of (
      await Promise.all(cases.map(([content]) => run(content)))
    ).entries()) {
      assert.deepEqual([code, stdout], [2, ""]);
      assert.match(stderr, /^error: .*\n$/);
      assert.match(stderr, cases[index][1]);
    }
  });
});

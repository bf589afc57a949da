import assert from "node:assert/strict";
import seedrandom from "seedrandom";
import { cadet } from "../../../server/bots/cadet.ts";
import { CARD_RULES } from "../../../server/content/cards/index.ts";
import { RULES } from "../../../server/content/rules.ts";
import { initialState } from "../../../server/content/wolf-359/setup.ts";
import { Session, firstSave } from "../../../server/engine/session.ts";
import { drawStream } from "../../../shared/fairness/stream.ts";
import { ship, table } from "../../support/table.ts";

const [KIRK, TAHNA_LOS, ENGAGE] = ["2011", "tahna_los_op6prize", "3001"];
const [RAND, GALAXY] = ["3109", "1002"];

/** All that a rival or spectator can tell from a match in which the face-down card is never used. */
function seenFromOutside(captain, hidden, seed) {
  const escort = { ship: GALAXY, cards: ["2003", "3002"] };
  const fleets = [[{ ship: GALAXY, cards: [captain, RAND, "3006", hidden] }, escort], [escort]];
  const state = initialState(fleets.map((ships) => ({ name: "", ships })));
  if (!Object.values(state.secrets.faceDownCards).includes(hidden)) return undefined;
  // A faction penalty shows in the total, as it does on the table.
  state.board.sides[0].fleetTotal = 100;
  const session = new Session(firstSave(state), {
    ruleset: RULES,
    chance: drawStream(seed, []),
    singleCheckpoint: true,
  });
  const random = seedrandom.alea(seed);
  const seen = [];
  for (let prompt; (prompt = session.unanswered[0]) && session.state.board.round < 6;) {
    seen.push(JSON.stringify([session.state.board, session.takeEvents(), prompt.id, prompt.seat, prompt.kind]));
    const showsCard = ({ id }) => id.split(/[:./]/).some((part) => part === hidden || part === "turnFaceUp");
    const options = prompt.options?.filter((option) => !showsCard(option));
    session.answer(prompt.seat, prompt.id, cadet(session.state.board, { ...prompt, options }, random));
  }
  return seen;
}

describe("a face-down card", () => {
  for (const [captain, type] of [
    [KIRK, "talent"],
    [TAHNA_LOS, "tech"],
  ]) {
    it(`that is a ${type} is given away by no state, event or pause`, () => {
      const candidates = [...CARD_RULES.byId.values()].filter(({ hidesAs }) => hidesAs === type).map(({ id }) => id);
      for (const seed of ["one", "two"]) {
        const matches = candidates
          .map((id) => ({ id, seen: seenFromOutside(captain, id, seed) }))
          .filter(({ seen }) => seen);
        assert.ok(matches.length > 5);
        for (const { id, seen } of matches) {
          const differsAt = seen.findIndex((step, index) => step !== matches[0].seen[index]);
          assert.equal(differsAt, -1, `${id} can be told from ${matches[0].id}`);
        }
      }
    });
  }

  it("is offered to its owner, and turns face up when it is used", () => {
    const game = table({ red: [ship().with(KIRK, ENGAGE).flying("straight-1")], phase: "activation" });
    assert.doesNotMatch(JSON.stringify(game.board), new RegExp(`${ENGAGE}|Engage`));
    game.use(ENGAGE).red.choose("straight-1");
    assert.deepEqual([game.card(ENGAGE).name, game.card(ENGAGE).faceDown], ["Engage", false]);
  });
});

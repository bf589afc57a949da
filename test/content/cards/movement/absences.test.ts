import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { logged } from "../../../rules/support.ts";
import { ship, wreck } from "../../../support/table.ts";
import { activation, flier, placeAt, whereIs } from "./support.ts";

const SINGULARITY = "quantum_singularity_71281";
const CONDUIT = "transwarp_conduit_71522";
const BOTH = [SINGULARITY, CONDUIT];
const untilReturn = (game) => game.skipUntil(({ kind }) => kind === "place");
const parked = (x, y) =>
  ship()
    .with("2002")
    .at(x - 80, y)
    .flying("straight-1");

describe("cards that take a ship off the table", () => {
  cardTest(BOTH, "sheds its tokens, sits out the volley and returns in the End Phase", (id) => {
    const tokens = { lock: "cube", evade: 1, cloak: "green" };
    const game = activation([flier("straight-1").with(id).having(tokens), parked(400, 850)]).use(id);
    const { status, lock, evade, cloak } = game.ship();
    assert.deepEqual([status, lock, evade, cloak, game.card(id).state], ["absent", "", 0, "none", "discarded"]);
    untilReturn(game);
    assert.deepEqual(
      [game.board.phase, logged(game, "volleyDeclared", "dice"), logged(game, "cubeFired", "ship")],
      ["end", [12], ["red-2"]],
    );
    assert.throws(() => placeAt(game.red, 300, 450), /more than Range 3 from the Borg Cube/);
    placeAt(game.red, 100, 100, 30);
    assert.deepEqual([game.ship().status, whereIs(game), game.ship().effects], ["active", [100, 100, 30], []]);
  });

  cardTest(BOTH, "keeps away from rivals, and from friends as its text says", (id) => {
    const game = untilReturn(
      activation([flier("straight-1").with(id), parked(130, 850)], { blue: [parked(130, 50)] }).use(id),
    );
    assert.throws(() => placeAt(game.red, 130, 150), /Range 3 from Blue 1/);
    assert.throws(() => placeAt(game.red, 130, 840), /overlap Red 2/);
    if (id === SINGULARITY) assert.throws(() => placeAt(game.red, 130, 750), /Range 3 from Red 2/);
    else assert.equal(placeAt(game.red, 130, 750).ship().y, 750);
  });

  cardTest(BOTH, "keeps the match going while it is the only ship, and may return onto a wreck", (id) => {
    const game = untilReturn(activation(flier("straight-1").with(id), { wrecks: [wreck("rock", 100, 100)] }).use(id));
    placeAt(game.rolls("hit").red, 100, 100);
    assert.deepEqual([game.ship().shields, game.prompt.kind], [2, "plan"]);
  });

  cardTest(SINGULARITY, "is destroyed if it has nowhere to return to", (id) => {
    const pickets = [
      parked(130, 230),
      parked(130, 600),
      parked(270, 850),
      parked(270, 50),
      parked(750, 850),
      parked(750, 50),
    ];
    const game = activation(flier("straight-1").with(id), { blue: pickets }).use(id).finishRound();
    assert.deepEqual([game.ship().status, logged(game, "shipDestroyed", "cause")], ["destroyed", ["effect"]]);
  });

  it("does not return for a player who concedes while placing it", () => {
    const game = untilReturn(activation(flier("straight-1").with(CONDUIT), { blue: [parked(130, 50)] }).use(CONDUIT));
    assert.equal(game.red.concede().ship().status, "destroyed");
  });
});

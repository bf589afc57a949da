import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";

describe("torpedoes", () => {
  cardTest("3006", "spends the lock, is disabled, and turns a Battle Stations into a Critical", (id) => {
    const game = table({ red: [ship().with(id).facingCube({ range: 3 }).having({ lock: "cube" })] });
    game.red.choose(`${id}:cube`, { rolls: ["battleStations", "battleStations", "hit"] });
    game.red.choose(id);
    assert.deepEqual([game.diceRolled("attack"), game.diceRolled("defense", "cube")], [[5], []]);
    assert.equal(game.events("cubeDamaged")[0].points, 3);
    assert.deepEqual([game.ship().lock, game.card(id).state], ["", "disabled"]);
  });
});

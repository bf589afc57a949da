import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";
import { arriving, attackers, playedOut, scored, turnedAway } from "./support.ts";

const activation = (builder, gap = 50) => table({ red: [arriving(builder, gap)], phase: "activation" });
const volley = (...faces) => [...faces, ...Array(13 - faces.length).fill("blank")];

describe("retaliation", () => {
  cardTest("2002", "answers an attack at Range 1, even as his ship dies", (id) => {
    const game = activation(ship().with(id))
      .use(id)
      .red.pass({ rolls: [...Array(13).fill("hit"), "blank", "hit", "crit"] });
    assert.deepEqual([game.ship().status, scored(game)], ["destroyed", ["effect 2"]]);
    assert.deepEqual(activation(ship().with(id), 150).use(id).finishRound().diceRolled("ability"), []);
  });

  cardTest("3013", "makes an extra attack with any weapon once damaged", (id) => {
    const play = (face) =>
      activation(ship().with(id, "3097"))
        .use(id)
        .red.attack({ rolls: [...Array(5).fill("blank"), ...volley(face)] });
    const game = play("hit");
    assert.deepEqual(game.red.options, ["primary:cube", "3097:cube", "pass"]);
    game.red.attack({ rolls: ["crit"] });
    assert.deepEqual(
      [game.diceRolled("attack"), scored(game)],
      [
        [5, 5],
        ["attack 2", "coordinated 1"],
      ],
    );
    assert.deepEqual(attackers(playedOut(play("blank"))), ["red-1"]);
  });

  cardTest("3013", "needs the attacker ahead, and the ship alive", (id) => {
    const dying = activation(ship().with(id))
      .use(id)
      .red.pass({ rolls: [...Array(13).fill("hit"), "blank", "battleStations"] });
    assert.deepEqual([dying.ship().status, attackers(dying)], ["destroyed", []]);
    const fleeing = turnedAway(ship().with(id, "3097").facingCube({ gap: 10 })).flying("straight-1");
    const game = table({ red: [fleeing], phase: "activation" })
      .use(id)
      .red.pass({ rolls: volley("hit") });
    assert.deepEqual([game.ship().shields, game.prompt.kind], [2, "plan"]);
  });

  cardTest("feedback_pulse_71283", "takes no damage, and scores half of what was uncancelled", (id) => {
    const game = table({ red: [ship().with(id).facingCube()], phase: "volley" });
    game.red.choose(id, { rolls: [...volley("hit", "hit", "hit", "crit", "crit", "crit"), "evade"] });
    const { shields, auxiliaryPower, effects } = game.ship();
    assert.deepEqual([scored(game), shields, auxiliaryPower, effects], [["effect 2"], 3, 1, []]);
    assert.equal(game.card(id).state, "discarded");
  });
});

describe("strikes outside the Combat Phase", () => {
  cardTest("gelnon_71279", "makes an extra attack at Range 1, and may gain a Battle Stations token", (id) => {
    const game = activation(ship().with(id)).red.choose(`${id}:cube`, { rolls: ["crit", "battleStations"] });
    assert.deepEqual([scored(game), game.ship().battleStations], [["attack 2"], 1]);
    assert.deepEqual(game.finishRound().diceRolled("attack"), [2, 5]);
    assert.equal(activation(ship().with(id)).red.choose(`${id}:cube`).ship().battleStations, 0);
    assert.ok(!activation(ship().with(id), 150).red.options.includes(`${id}:cube`));
  });

  cardTest("tierna_71282", "drops the shields for an attack, unless cloaked", (id) => {
    const game = activation(ship().with(id), 150).red.choose(`${id}:cube`, { rolls: ["crit", "hit"] });
    assert.deepEqual([scored(game), game.ship().shields, game.card(id).state], [["attack 3"], 0, "discarded"]);
    assert.ok(!activation(ship().with(id).having({ cloak: "green" })).red.options.includes(`${id}:cube`));
  });

  cardTest("preemptive_strike_u_s_s_yaeger", "attacks at Range 2-3, where neither lock nor range counts", (id) => {
    const game = activation(ship().with(id).having({ lock: "cube" }), 250);
    game.red.choose(`${id}:cube`, { rolls: ["hit", "hit", "blank"] });
    assert.deepEqual([scored(game), game.diceRolled("defense", "cube")], [["attack 2"], []]);
    assert.equal(game.card(id).state, "discarded");
    assert.ok(!activation(ship().with(id)).red.options.includes(`${id}:cube`));
  });

  cardTest("3124", "costs the shields and a crew, and scores 1", (id) => {
    const game = activation(ship().with(id, "3110")).red.choose(`${id}:cube`);
    assert.deepEqual([scored(game), game.ship().shields], [["effect 1"], 0]);
    assert.deepEqual([game.card(id).state, game.card("3110").state], ["discarded", "discarded"]);
    assert.ok(!activation(ship().with(id)).red.options.includes(`${id}:cube`));
  });

  cardTest("neela_71445", "is discarded if she scores, and otherwise disabled", (id) => {
    const outcome = (...rolls) => {
      const game = activation(ship().with(id), 250).red.choose(`${id}:cube`, { rolls });
      return [scored(game), game.card(id).state];
    };
    assert.deepEqual(outcome("crit", "crit", "hit"), [["effect 1"], "discarded"]);
    assert.deepEqual(outcome("hit", "hit", "hit"), [[], "disabled"]);
  });

  cardTest("biological_attack_71281", "needs contact, disables the captain and scores 1", (id) => {
    const game = activation(ship().with(id, "2001"), -30).red.choose(`${id}:cube`);
    assert.deepEqual(
      [scored(game), game.card(id).state, game.card("2001").state],
      [["effect 1"], "discarded", "disabled"],
    );
    assert.equal(activation(ship().with(id, "2001"), 1).red.pass().prompt.topic, "attack");
  });
});

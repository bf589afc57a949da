import assert from "node:assert/strict";
import { cardTest } from "../../../support/card-test.ts";
import { ship, table } from "../../../support/table.ts";

const RIKER = "2002";
const KIRK = "james_t_kirk_71523";
const DUKAT = "gul_dukat_71524";
const skills = (game) => game.board.ships.map(({ skill }) => skill);
const offered = (game, id) => game.red.options.filter((option) => option.includes(id));

describe("fleet captains", () => {
  /** The fleet captain moves first, and ends beside the others. */
  function commanding(id, ...others) {
    const placed = others.map((other, index) => other.with("2001").at(170, 460 + 50 * index));
    return table({ red: [ship().with("2003", id).at(50, 400), ...placed], phase: "activation" });
  }

  cardTest("fleet_captain_collectiveop2", "adds skill, except to a disabled captain", () => {
    const red = [
      ship().with(RIKER),
      ship().with(RIKER, "federation_collectiveop2"),
      ship().with(RIKER, "independent_klingon_collectiveop2"),
      ship().withCard(RIKER, { state: "disabled" }).with("federation_collectiveop2"),
    ];
    assert.deepEqual(skills(table({ red, phase: "planning" })), [6, 8, 7, 1]);
  });

  cardTest("fleet_captain_collectiveop2", "is lost with its captain", () => {
    const game = table({
      red: [ship().with(RIKER, KIRK, "federation_collectiveop2").suffering("injuredCaptain")],
      phase: "end",
    });
    game.use(/take command/);
    assert.deepEqual([game.card("federation_collectiveop2").state, game.ship().skill], ["discarded", 8]);
  });

  cardTest("federation_collectiveop2", "re-enables an upgrade on a Federation ship, but not a captain", (id) => {
    const disabled = (hull) => ship(hull).withCard("3002", { state: "disabled" });
    const game = commanding(
      id,
      disabled("Galaxy Class"),
      disabled("Vor'cha Class"),
      ship().withCard(RIKER, { state: "disabled" }),
    );
    assert.deepEqual(game.red.options, [`${id}:reenable:3002@red-2`, "pass"]);
    game.red.choose(`${id}:reenable:3002@red-2`);
    assert.equal(game.card("3002", "red-2").state, "ready");
  });

  for (const [id, hull, upgrade, other] of [
    ["dominion_collectiveop2", "Cardassian Keldon Class", "3098", "3014"],
    ["klingon_collectiveop2", "Vor'cha Class", "3014", "3098"],
  ]) {
    cardTest(id, "makes an upgrade's action free for a friend of its faction", () => {
      const game = commanding(id, ship(hull).with(upgrade, other), ship().with(upgrade));
      const options = offered(game, id);
      assert.ok(
        options.length > 0 &&
          options.every((option) => option.startsWith(`${id}:${upgrade}`) && option.endsWith("@red-2")),
      );
      game.red.choose(options[0]);
      assert.deepEqual([game.ship("red-2").turn.actions, game.ship("red-2").turn.freeActions], [[upgrade], 1]);
    });
  }

  cardTest("romulan_collectiveop2", "gives a cloaked Romulan friend a free echo", (id) => {
    const game = commanding(id, ship("D'deridex Class"), ship("D'deridex Class").having({ cloak: "green" }));
    assert.deepEqual(game.red.options, [`${id}:sensorEcho@red-3`, "pass"]);
    game.red.choose(`${id}:sensorEcho@red-3`).red.answer({ side: "left", speed: 1, slide: 0 });
    assert.equal(game.ship("red-3").y, 590);
  });

  cardTest("independent_federation_collectiveop2", "gives a white speed 1 maneuver, on the dial or not", (id) => {
    const game = commanding(id, ship().having({ auxiliaryPower: 1 }), ship("1027").having({ size: 40 }));
    assert.deepEqual(game.red.options, [`${id}:@red-1`, `${id}:@red-2`, "pass"]);
    game.red.choose(`${id}:@red-2`);
    assert.ok(game.red.options.includes("left-turn-1"));
    game.red.choose("straight-1");
    assert.deepEqual([game.ship("red-2").x, game.ship("red-2").auxiliaryPower], [250, 1]);
  });
});

describe("admirals", () => {
  const closing = (offset, hull = "Galaxy Class") => ship(hull).facingCube({ gap: 270, offset });

  cardTest([KIRK, DUKAT], "adds skill, even through a Communications Failure", (id) => {
    const bonus = id === KIRK ? 2 : 1;
    const red = [ship().with(RIKER, id), ship().with(RIKER, id).suffering("communicationsFailure")];
    assert.deepEqual(skills(table({ red, phase: "planning", round: 2 })), [6 + bonus, bonus]);
  });

  cardTest(DUKAT, "lends the fleet action to one friend a round, as its action", (id) => {
    const game = table({ red: [closing(0).with(RIKER, id), closing(50)], phase: "activation" });
    game.red.choose(`red-1/${id}`);
    assert.deepEqual([game.prompt.ship, offered(game, id)], ["red-1", []]);
    game.finishRound();
    assert.deepEqual([game.diceRolled("attack"), game.diceRolled("attack", "red-2")], [[4], [5]]);
  });

  cardTest(
    DUKAT,
    "keeps it from squadrons, rivals and distant ships, and from all others if the captain is injured",
    (id) => {
      const takers = (admiral, ...others) => {
        const seen = new Set();
        table({ red: [admiral.with(RIKER, id), ...others], blue: [closing(-50)], phase: "activation" }).skipUntil(
          (prompt) => {
            if (prompt.topic === "action" && prompt.options.some((option) => option.id.endsWith(id)))
              seen.add(prompt.ship);
            return prompt.kind === "plan";
          },
        );
        return [...seen];
      };
      assert.deepEqual(takers(closing(0), closing(50, "hideki_class_attack_fighter_op5prize"), closing(400)), [
        "red-1",
      ]);
      assert.deepEqual(takers(closing(0).suffering("injuredCaptain"), closing(50)), ["red-1"]);
    },
  );

  cardTest(KIRK, "disables an upgrade at Range 1 of the ship that acts", (id) => {
    const game = table({
      red: [ship().with(RIKER, id).at(50, 200), ship().at(50, 400)],
      blue: [ship().with("2001", "3002", "3006").at(170, 460)],
      phase: "activation",
    });
    game.red.choose(`red-1/${id}:blue-1`).red.choose("3006");
    assert.deepEqual([game.card("3006", "blue-1").state, game.card("3002", "blue-1").state], ["disabled", "ready"]);
  });

  cardTest(DUKAT, "takes over from an injured captain, and then acts as one", (id) => {
    const game = table({ red: [closing(0).with(RIKER, id).suffering("injuredCaptain")], phase: "activation" });
    game
      .use(/take command/)
      .red.choose("gul_dukat_cap_71524")
      .finishRound();
    assert.deepEqual([game.card(RIKER).state, game.ship().criticals, game.ship().skill], ["discarded", [], 8]);
    assert.deepEqual(game.diceRolled("attack"), [5]);
  });

  cardTest("gul_dukat_cap_71524", "adds a die to the primary weapon alone", (id) => {
    const firing = (weapon) => {
      const game = table({ red: [closing(0).with(id, "3006").having({ lock: "cube" })], phase: "activation" });
      return game.use(id).use(`${weapon}:cube`).diceRolled("attack");
    };
    assert.deepEqual([firing("primary"), firing("3006")], [[5], [5]]);
  });

  cardTest("james_t_kirk_cap_71523", "disables an upgrade on a ship at Range 1", (id) => {
    const game = table({
      red: [ship().with(id).at(50, 400)],
      blue: [ship().with("3002").at(50, 460), ship().with("3006").at(50, 600)],
      phase: "activation",
    });
    game.skipUntil((prompt) => prompt.seat === 0);
    assert.deepEqual(offered(game, id), [`${id}:blue-1`]);
    assert.equal(game.red.choose(`${id}:blue-1`).card("3002", "blue-1").state, "disabled");
  });
});

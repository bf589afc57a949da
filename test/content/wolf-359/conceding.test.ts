import assert from "node:assert/strict";
import { MINES, TORPEDOES, afterMove, assertFields, attacking, logged, times, underFire } from "../../rules/support.ts";
import { ship, table } from "../../support/table.ts";
import { COLORS, at, ending, finish, scored, standing, stations } from "./support.ts";

describe("conceding", () => {
  it("loses whatever the score, which stands, and takes the ships away", () => {
    const game = standing([50, 0]).red.concede();
    assertFields(game.events("shipDestroyed")[0], { round: 1, ship: "red-1", cause: "conceded" });
    assert.equal(ending(game), undefined);
    assertFields(ending(game.blue.stop()), { scores: [50, 0], winner: 1, battlePoints: [1, 2], reason: "concession" });
  });

  it("cannot deny a skunk, since the last player may play on", () => {
    const game = table({ red: [at(150)], blue: [ship()], edit: scored([19, 0]) }).blue.concede();
    game.red.attack({ rolls: ["hit"] });
    assert.equal(game.events("volleyDeclared")[0].dice, 12);
    assertFields(ending(game.red.stop()), { scores: [21, 0], battlePoints: [3, 1] });
  });

  it("leaves the others playing at a bigger table, and keeps the leaver out of a roll-off", () => {
    const game = standing([9, 9, 9, 2]).red.concede();
    assert.throws(game.blue.stop, /Only the last player/);
    assertFields(finish(game, stations(0), stations(1)), { winner: 2, battlePoints: [1, 1, 2, 1], reason: "time" });
  });

  it("happens once, and not for the last player left", () => {
    const game = standing([0, 0]).red.concede();
    assert.throws(game.red.concede, /already conceded/);
    assert.throws(game.red.stop, /already conceded/);
    assert.throws(game.blue.concede, /last player left/);
  });

  it("ends the match if it removes the last ships, even in mid-attack", () => {
    const game = attacking(at(150).having({ lock: "cube" }), ["hit"]).red.concede();
    assertFields(ending(game), { scores: [0, 0], winner: 1, battlePoints: [1, 2] });
    assert.deepEqual([game.board.attacks, game.session.prompts], [[], []]);
  });

  for (const seats of [2, 3, 4]) {
    it(`works at every moment of the setup, for each of ${seats} seats`, () => {
      const colors = COLORS.slice(0, seats);
      for (const [seat, color] of colors.entries()) {
        for (let placed = 0; placed < 6 + seats; placed++) {
          const game = table({ ...Object.fromEntries(colors.map((each) => [each, [ship()]])), phase: "setup" });
          game.skipUntil(() => game.events("wreckPlaced").length + game.events("shipDeployed").length === placed);
          game[color].concede().skipUntil((prompt) => (assert.notEqual(prompt.seat, seat), prompt.kind === "plan"));
          assert.equal(game.board.obstacles.length, 6);
          assert.deepEqual(
            game.board.ships.map(({ status }) => status),
            colors.map((each) => (each === color ? "destroyed" : "active")),
          );
        }
      }
    });
  }

  it("releases a rival who is waiting on the dials, and keeps a sealed plan", () => {
    const game = standing([0, 0, 0]).red.plan("straight-4").green.plan("straight-1").green.concede();
    assert.equal(game.board.phase, "planning");
    assert.throws(() => game.green.plan("straight-2"), /not yours/);
    assert.deepEqual(logged(game.blue.concede().finishRound(), "maneuverRevealed", "maneuver"), ["straight-4"]);
  });

  const blue = () => [ship().at(300, 700)];
  const withTokens = () =>
    attacking(at(150).having({ lock: "cube", battleStations: 1 }), ["hit", "battleStations"], { blue: blue() });
  for (const [moment, reach] of Object.entries({
    "ordering ships": () =>
      table({ red: [ship("Miranda Class"), ship("Miranda Class")], blue: [ship("Borg Sphere")], phase: "activation" }),
    "choosing an action": () => afterMove(ship(), { blue: blue() }),
    "placing an echo": () =>
      afterMove(ship("Vor'cha Class").having({ cloak: "green" }), { blue: [ship("Valdore Class")] }).red.choose(
        "sensorEcho",
      ),
    "declaring an attack": () => table({ red: [at(150)], blue: blue() }),
    "modifying an attack": withTokens,
    "picking dice to reroll": () => withTokens().red.choose("spendLock"),
    defending: () => underFire(ship().having({ evade: 1 }), times(10, "hit"), { blue: blue() }),
    "discarding a weapon": () =>
      underFire(ship().with(TORPEDOES, MINES).having({ shields: 0 }), ["crit", "crit"], {
        blue: blue(),
        deals: ["munitionsFailure"],
      }),
    "ordering shields": () => table({ red: [ship().having({ disabledShields: 1 })], blue: blue(), phase: "end" }),
  })) {
    it(`while ${moment} does nothing more for those ships, and play goes on`, () => {
      const game = reach();
      assert.equal(game.prompt.seat, 0);
      const before = game.events().length;
      game.red.concede().skipUntil((prompt) => prompt.kind === "plan");
      const own = game
        .events()
        .slice(before)
        .filter((event) => event.ship?.startsWith("red"));
      // A weapon may still be discarded from the wreckage.
      const types = own.map(({ type }) => type).filter((type) => type !== "cardDiscarded");
      assert.deepEqual(
        types,
        game.board.ships.filter(({ seat }) => seat === 0).map(() => "shipDestroyed"),
      );
      assert.deepEqual([game.red.score, game.board.attacks, game.prompt.seat, game.board.round], [0, [], 1, 2]);
    });
  }

  it("leaves the rival's open decision as it was", () => {
    const game = withTokens().red.choose("spendLock");
    const prompt = structuredClone(game.red.prompt);
    assert.deepEqual(game.blue.concede().red.prompt, prompt);
    game.red.answer([2], { rolls: ["hit"] }).red.choose("spendBattleStations");
    assert.equal(game.red.score, 4);
  });

  it("leaves no lock on a ship that has gone, even one chosen afterwards", () => {
    const choosing = () => afterMove(ship(), { blue: [ship()] });
    assert.equal(choosing().red.choose("targetLock:blue-1").blue.concede().ship().lock, "");
    assert.equal(choosing().blue.concede().red.choose("targetLock:blue-1").ship().lock, "");
  });

  it("copes with either side leaving while the rival picks a maneuver", () => {
    const picking = () => afterMove(ship().having({ auxiliaryPower: 1 }).flying("left-turn-3"), { blue: [ship()] });
    assert.deepEqual(logged(picking().blue.concede(), "shipMoved", "maneuver"), ["straight-2"]);
    assert.deepEqual(logged(picking().red.concede().finishRound(), "shipMoved", "ship"), ["blue-1"]);
  });

  it("cancels the rest of a volley for the leaver alone", () => {
    const game = table({
      red: [at(110).having({ evade: 1 }), at(250)],
      blue: [at(160), ship()],
      phase: "volley",
      rolls: ["hit"],
    });
    game.blue.concede().red.pass();
    assert.deepEqual(logged(game, "cubeFired", "outcome"), ["rolled", "cancelled", "rolled"]);
    assert.deepEqual(logged(game, "cubeFired", "dice"), [6, undefined, 6]);
  });
});

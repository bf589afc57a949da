import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { join } from "node:path";
import { verify } from "../../server/match/verify.ts";
import { rulesWith } from "../support/rules.ts";
import { answerDefault, deciding, isMidAttack, playUntil } from "../support/server.ts";
import { MINUTE, clockedServer } from "../support/timers.ts";

const rolls = (events) => events.filter(({ type }) => type === "diceRolled");

describe("a save under changed rules", () => {
  let test;
  beforeEach(async () => (test = await clockedServer()));
  afterEach(() => test.dispose());

  it("goes on without a word if the change does not touch its step", async () => {
    const { players } = await test.matchAt(isMidAttack);
    const before = players.map(({ view, events }) => [view.own, events.length]);
    await test.restart({ rules: rulesWith((event) => event.type === "wreckPlaced" && (event.name = "Changed")) });
    assert.deepEqual(
      players.map(({ view, events }) => [view.own, events.length]),
      before,
    );
  });

  it("restarts its step with the same dice, says so, and verifies only in part", async () => {
    // The old rules score a point that today's do not, in the step that is saved.
    let isOld = false;
    const oldRules = (state, host) =>
      rulesWith((event, { board }) => {
        if (!isOld || event.type !== "attackDeclared") return;
        board.sides[event.seat].score++;
        host.emit({
          type: "cubeDamaged",
          round: board.round,
          seat: event.seat,
          ship: event.ship,
          cause: "effect",
          points: 1,
        });
      })(state, host);
    await test.restart({ rules: oldRules });
    let match;
    do {
      isOld = false;
      match = await test.matchAt((view) => view.own.prompt?.topic === "attack");
      isOld = true;
      await answerDefault(deciding(match.players));
      await test.flush();
    } while (!match.players.some(({ view }) => isMidAttack(view) && !view.board.attacks.at(-1).defenseDice.length));
    const { id, clients, players } = match;
    const player = deciding(players);
    const [stalePrompt, shown, roll] = [player.view.own.prompt, player.events.length, rolls(player.events).at(-1)];

    await test.restart({ rules: undefined });
    assert.equal(player.events[shown].type, "stepRestarted");
    await assert.rejects(player.answer(stalePrompt, stalePrompt.default), /no longer open/);
    await test.restart();
    assert.equal(player.events.filter(({ type }) => type === "stepRestarted").length, 1);
    await playUntil(players, isMidAttack);
    assert.deepEqual(rolls(player.events.slice(shown))[0], roll);

    await playUntil(players, ({ board }) => board.phase !== "combat");
    await players[0].send({ type: "concede" });
    await players[1].send({ type: "stop" });
    const { outcome, message } = verify(await clients[0].replay(id));
    assert.deepEqual([outcome, message.slice(0, 21)], ["partial", "Checked only the dice"]);
  });

  it("stays in the store untouched if a newer release wrote it", async () => {
    const { id, clients, players } = await test.match();
    for (const player of players) player.close();
    await test.restart({}, async () => {
      using database = new DatabaseSync(join(test.folder, "wolf359.sqlite"));
      database.exec("update matches set record = json_set(record, '$.format', 999)");
    });
    const stored = await test.store.load(id);
    await assert.rejects(clients[0].connect(id), /newer release/);
    await test.advance(2 * MINUTE);
    assert.deepEqual([await test.store.load(id), test.faults.splice(0).length], [stored, 1]);
  });
});

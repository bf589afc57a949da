import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { PRESETS, Wolf359Client } from "../../client-stub/connection/index.ts";
import { hashOf } from "../../shared/fairness/stream.ts";
import { DAMAGE_DECK } from "../../shared/protocol/damage-deck.ts";
import { answerDefault, isPlanning, playUntil, seatAll, startMatch } from "../support/server.ts";
import { clockedServer } from "../support/timers.ts";
import { relay, wiretap } from "../support/wire.ts";

const SECRET_FLEET = { ...PRESETS.romulan, name: "Hidden Blade" };
const hasHiddenDamage = (view) => isPlanning(view) && view.board.ships.some((ship) => ship.faceDownDamage > 0);

describe("secrets on the wire", () => {
  let test;
  beforeEach(async () => (test = await clockedServer()));
  afterEach(() => test.dispose());

  /**
   * Runs the table on from this moment once for each twin, with the clock still. Gives every byte that seat 0 and a
   * spectator get in each run, as they watch, join and rejoin, and every byte that the secret's owner gets.
   */
  async function twins({ id, clients, players }, ...runs) {
    for (const player of players) player.close();
    await test.stop();
    const backup = mkdtempSync(join(tmpdir(), "wolf359-twin-"));
    cpSync(test.folder, backup, { recursive: true });
    const seen = [];
    for (const { edit, act } of runs) {
      if (seen.length > 0) await test.stop();
      cpSync(backup, test.folder, { recursive: true });
      edit?.();
      await test.start();
      const listen = async () => [await wiretap(clients[0], id), await wiretap(test.client(), id)];
      const early = await listen();
      const owner = await test.track(clients[1].connect(id));
      await act?.(owner);
      const taps = [...early, ...(await listen())];
      for (const tap of taps) await tap.sync();
      const others = taps.map((tap) => tap.text());
      owner.close();
      await test.restart();
      others.push(...(await listen()).map((tap) => tap.text()));
      seen.push({ others, owner: (await wiretap(clients[1], id)).text() });
    }
    rmSync(backup, { recursive: true });
    return seen;
  }

  it("gives the opponent and spectators the same bytes whichever dial is set", async () => {
    const match = await test.matchAt(isPlanning);
    const { prompt } = match.players[1].view.own;
    const [{ ship, dial }] = prompt.ships;
    const setting = ({ maneuver }) => ({
      act: (owner) => owner.answer(prompt, { ...prompt.default, [ship]: maneuver }),
    });
    const [first, second] = await twins(match, setting(dial[0]), setting(dial.at(-1)));
    assert.deepEqual(first.others, second.others);
    assert.notEqual(first.owner, second.owner);
  });

  it("gives them the same bytes whichever fleet is chosen, until all are ready", async () => {
    const choosing = (fleet) => ({
      async act(owner) {
        await owner.send({ type: "chooseFleet", fleet });
        await owner.ready();
      },
    });
    const [first, second] = await twins(await test.lobby(), choosing(PRESETS.klingon), choosing(SECRET_FLEET));
    assert.deepEqual(first.others, second.others);
    assert.match(second.owner, /Hidden Blade/);
  });

  it("gives them the same bytes whichever talent Kirk holds face down", async () => {
    const lobby = await test.lobby();
    await lobby.players[0].send({ type: "chooseFleet", fleet: PRESETS.klingon });
    await lobby.players[0].ready();
    const receipt = lobby.players[1].newReceipt();
    const hiding = (talent) => ({
      async act(owner) {
        await owner.send({
          type: "chooseFleet",
          fleet: { name: "Kirk", ships: [{ ship: "1002", cards: ["2011", talent] }] },
        });
        await owner.ready(receipt);
      },
    });
    // Engage, and Cheat Death.
    const [first, second] = await twins(lobby, hiding("3001"), hiding("3025"));
    assert.deepEqual(first.others, second.others);
    for (const text of first.others) assert.match(text, /James T\. Kirk/);
  });

  it("gives everyone the same bytes whichever damage cards lie face down or are left in the deck", async () => {
    const match = await test.matchAt(hasHiddenDamage);
    const record = await test.stored(match.id);
    const holding = (card) => ({
      edit() {
        const { faceDownDamage, decks } = record.save.checkpoint.state.secrets;
        for (const pile of [...Object.values(faceDownDamage), ...decks.map(({ cards }) => cards)]) pile.fill(card);
        using database = new DatabaseSync(join(test.folder, "wolf359.sqlite"));
        database.prepare("update matches set record = ? where id = ?").run(JSON.stringify(record), match.id);
      },
    });
    const [first, second] = await twins(match, ...Object.keys(DAMAGE_DECK).slice(0, 2).map(holding));
    assert.deepEqual(first, second);
  });

  it("never sends the seed, a token, a device key or a seat's random value, nor the invite to a spectator", async () => {
    const [seats, stands] = [await relay(test.port), await relay(test.port)];
    const clients = [new Wolf359Client(seats.url), new Wolf359Client(seats.url)];
    const table = await clients[0].openTable("Ann");
    const { id, invite } = table;
    const watch = () => test.track(new Wolf359Client(stands.url).connect(id));
    await watch();
    const lobby = await seatAll(table, clients, (opening) => test.track(opening));
    await watch();
    const key = await lobby.players[0].newDeviceKey();
    const { players, receipts } = await startMatch(lobby);
    await playUntil(players, ({ board }) => board.round === 3);
    await Promise.all([watch(), test.track(clients[0].connect(id)), clients[0].unfinishedTables()]);
    await assert.rejects(clients[0].replay(id), /only once it is over/);
    await test.flush();
    for (const network of [seats, stands]) network.close();

    const { seed } = await test.stored(id);
    const secrets = [seed, key, ...clients.map(({ token }) => token), ...receipts.map(({ entropy }) => entropy)];
    for (const secret of [...secrets, ...secrets.slice(1).map(hashOf)]) {
      assert.ok(!seats.text().includes(secret) && !stands.text().includes(secret));
    }
    assert.deepEqual(
      [seats, stands].map((network) => network.text().includes(invite)),
      [true, false],
    );
    assert.ok(stands.text().includes(hashOf(seed)));
    assert.ok(!JSON.stringify(await test.store.load(id)).includes(clients[0].token));
  });

  it("shows a player who watches their own match no dial and no prompt", async () => {
    const { id, clients, players } = await test.matchAt(isPlanning);
    const taps = [
      await wiretap(test.client(), id),
      await wiretap({ url: test.url }, id),
      await wiretap(clients[0], id),
    ];
    await answerDefault(players[0]);
    await Promise.all(taps.map((tap) => tap.sync()));
    const dials = JSON.stringify(players[0].view.own.sealedAnswer);
    assert.deepEqual(
      taps.map((tap) => tap.text().includes(dials)),
      [false, false, true],
    );
    assert.equal((await test.track(clients[0].watch(id))).view.own, undefined);
  });

  it("keeps apart the secrets of those who hold a seat in turn", async () => {
    const { id, invite, clients, players } = await test.lobby();
    await players[1].send({ type: "chooseFleet", fleet: SECRET_FLEET });
    const leaver = await wiretap(clients[1], id);
    // It ignores the server's request to close.
    leaver.socket.pause();
    await players[0].send({ type: "freeSeat", seat: 1 });
    const heir = test.client();
    await heir.takeSeat(id, invite, "Heir");
    const tap = await wiretap(heir, id);
    await (
      await test.track(heir.connect(id))
    ).send({ type: "chooseFleet", fleet: { ...SECRET_FLEET, name: "Second Wind" } });
    await tap.sync();
    leaver.socket.resume();
    await once(leaver.socket, "close");
    const seen = [leaver, await wiretap(clients[1], id), tap].map((each) =>
      each.text().match(/Hidden Blade|Second Wind/g),
    );
    assert.deepEqual(seen, [["Hidden Blade"], null, ["Second Wind"]]);
    await players[1].until(({ own }) => own === undefined);
    await assert.rejects(players[1].send({ type: "unready" }), /Spectators cannot act/);
  });
});

import assert from "node:assert/strict";
import { PRESETS } from "../../client-stub/connection/index.ts";
import { BOOSTERS } from "../../shared/catalog/sets.ts";
import { isPlanning, playUntil, testServer } from "../support/server.ts";

const fleetOf = (...ships) => ({ name: "Test", ships: ships.map((ship) => ({ ship, cards: ["2003"] })) });
const choose = (player, fleet) => player.send({ type: "chooseFleet", fleet });
const BOT = { type: "seatBot", seat: 1, level: "ensign", fleet: PRESETS.klingon };

describe("a lobby", () => {
  let test;
  before(async () => (test = await testServer()));
  after(() => test.dispose());

  it("seats only those with the invite, once each, while there is room", async () => {
    const { id, invite } = await test.lobby({}, 1);
    const guest = test.client();
    await assert.rejects(guest.takeSeat(id, id, "Bo"), /does not let you play/);
    assert.deepEqual(
      [await guest.takeSeat(id, invite, "Bo"), await guest.takeSeat(id, invite, "Bo")],
      [{ seat: 1 }, { seat: 1 }],
    );
    await assert.rejects(test.client().takeSeat(id, invite, "Cy"), /Every seat/);
  });

  it("gives the last seat to one of several who ask at once", async () => {
    const { id, invite } = await test.lobby({}, 1);
    const results = await Promise.allSettled([1, 2, 3].map(() => test.client().takeSeat(id, invite, "Bo")));
    assert.equal(results.filter(({ status }) => status === "fulfilled").length, 1);
  });

  it("starts when every seat is ready, and not before", async () => {
    const { id, invite, players } = await test.lobby();
    const [host, guest] = players;
    await assert.rejects(host.ready(), /Choose a fleet first/);
    await assert.rejects(host.send({ type: "concede" }), /has not started/);
    for (const player of players) await choose(player, PRESETS.federation);
    await host.ready();
    await choose(host, PRESETS.romulan);
    await guest.ready();
    await guest.send({ type: "unready" });
    await host.ready();
    assert.deepEqual(
      [host.view.status, host.view.board, host.view.seats.map(({ ready }) => ready)],
      ["lobby", undefined, [true, false]],
    );
    await guest.ready();
    assert.deepEqual(
      guest.view.board.sides.map(({ fleetName }) => fleetName),
      [PRESETS.romulan.name, PRESETS.federation.name],
    );
    await assert.rejects(test.client().takeSeat(id, invite, "Cy"), /already started/);
    await assert.rejects(host.send({ type: "freeSeat", seat: 1 }), /already started/);
  });

  it("leaves bots and other people's seats to the host", async () => {
    const {
      players: [host, guest],
    } = await test.lobby({ seats: 3 });
    for (const [sender, order, reason] of [
      [guest, { ...BOT, seat: 2 }, /Only the host/],
      [guest, { type: "freeSeat", seat: 2 }, /Only the host/],
      [guest, { type: "freeSeat", seat: 0 }, /host keeps their seat/],
      [host, BOT, /not free/],
      [host, { ...BOT, seat: 3 }, /not free/],
      [host, { ...BOT, seat: 2, fleet: fleetOf() }, /not legal here/],
      [host, { type: "freeSeat", seat: 2 }, /Nobody is in that seat/],
    ]) {
      await assert.rejects(sender.send(order), reason);
    }
    await guest.send({ type: "freeSeat", seat: 1 });
    await host.send({ ...BOT, seat: 2 });
    assert.deepEqual(
      host.view.seats.map(({ name }) => name),
      ["Player 0", "", "Bot (ensign)"],
    );
  });

  it("has a bot play its seat", async () => {
    const { players } = await test.lobby({}, 1);
    await players[0].send(BOT);
    await choose(players[0], PRESETS.federation);
    await players[0].ready();
    await playUntil(players, isPlanning);
    assert.equal(players[0].events.filter(({ type, seat }) => type === "wreckPlaced" && seat === 1).length, 3);
  });

  it("holds fleets to the table's format", async () => {
    for (const [format, fleet, reason] of [
      [{}, fleetOf(...Array(5).fill("1002")), /130 SP, 10 over the limit of 120/],
      [{}, fleetOf("nonesuch"), /No card of this event has the id "nonesuch"/],
      [{ limit: 50 }, fleetOf("1002", "1002"), /over the limit of 50/],
      [{ name: "october-2014" }, fleetOf("1002", "1002"), /needs at least 3/],
    ]) {
      const {
        players: [host],
      } = await test.lobby({ format }, 1);
      await assert.rejects(choose(host, fleet), reason);
      assert.equal(host.view.own.fleet, undefined);
    }
  });

  it("deals each seat one booster, which alone earns the extra points", async () => {
    const { id, invite, clients, players } = await test.lobby({ format: { name: "collective" } });
    const { booster } = players[1].view.own;
    const withShipFrom = ({ cards }) => {
      const fleet = fleetOf("1002", "1002", "1002");
      fleet.ships.push({
        ship: cards.find(({ type }) => type === "ship").id,
        cards: [cards.find(({ type }) => type === "captain").id],
      });
      return fleet;
    };
    const other = Object.values(BOOSTERS).find((each) => each !== BOOSTERS[booster]);
    await assert.rejects(choose(players[1], withShipFrom(other)), /over the limit of 90/);
    await choose(players[1], withShipFrom(BOOSTERS[booster]));
    assert.equal(players[0].view.seats[1].booster, undefined);

    await players[1].send({ type: "freeSeat", seat: 1 });
    await clients[1].takeSeat(id, invite, "Back");
    assert.equal((await test.track(clients[1].connect(id))).view.own.booster, booster);
    await players[0].send({ type: "freeSeat", seat: 1 });
    await players[0].send(BOT);
  });
});

import assert from "node:assert/strict";
import { Wolf359Client } from "../../client-stub/connection/index.ts";
import { newSecret } from "../../shared/fairness/secret.ts";
import { answerDefault, deciding, eventually, isMidAttack, isPlanning, testServer } from "../support/server.ts";
import { relay } from "../support/wire.ts";

const sight = ({ view, events }) => structuredClone({ own: view.own, board: view.board, events });

describe("coming back", () => {
  let test;
  let network;
  beforeEach(async () => {
    test = await testServer();
    network = await relay(test.port);
  });
  afterEach(async () => {
    network.close();
    await test.dispose();
  });

  const connectByRelay = ({ token }, id) => test.track(new Wolf359Client(network.url, token).connect(id));

  const WAYS = {
    async "a refresh"({ id, players }, client) {
      for (const player of players) player.close();
      await eventually(() => test.server.tables.inMemory === 0);
      return test.track(test.client(client.token).connect(id));
    },
    "a second tab": ({ id }, client) => test.track(client.connect(id)),
    async "a dropped connection"({ id }, client) {
      const player = await connectByRelay(client, id);
      const dropped = player.view;
      network.cut();
      await player.until((view) => view !== dropped);
      return player;
    },
    async "another device"({ id }, _client, player) {
      const device = test.client();
      await device.linkDevice(id, await player.newDeviceKey());
      assert.equal((await device.unfinishedTables())[0].id, id);
      return test.track(device.connect(id));
    },
    async "a restarted server"(_match, _client, player) {
      await test.restart();
      return player;
    },
  };

  for (const [way, comeBack] of Object.entries(WAYS)) {
    it(`after ${way} gives the same seat, prompt and sealed dials`, async () => {
      const match = await test.matchAt(isPlanning);
      const [, player] = match.players;
      await answerDefault(player);
      const before = sight(player);
      assert.ok(before.own.sealedAnswer);
      assert.deepEqual(sight(await comeBack(match, match.clients[1], player)), before);
    });

    it(`after ${way} gives the same dice to modify`, async () => {
      const match = await test.matchAt(isMidAttack);
      const player = deciding(match.players);
      const before = sight(player);
      const back = await comeBack(match, match.clients[before.own.seat], player);
      assert.deepEqual(sight(back), before);
      await answerDefault(back);
      assert.notEqual(back.view.own.prompt?.id, before.own.prompt.id);
    });
  }

  it("resends a command whose reply was lost, which applies once, and catches up on the log", async () => {
    const { id, clients, players } = await test.match();
    const player = await connectByRelay(clients[deciding(players).view.own.seat], id);
    network.losesReplies = true;
    const sending = answerDefault(player);
    await players[0].until(({ board }) => board.obstacles.length === 1);
    network.cut();
    await sending;
    assert.equal(player.view.board.obstacles.length, 1);
    assert.deepEqual(player.events, players[0].events);
  });

  it("shows who is connected, counting any of a seat's tabs", async () => {
    const { id, clients, players } = await test.match();
    const tab = await test.track(clients[1].connect(id));
    players[1].close();
    await test.flush();
    assert.equal(players[0].view.seats[1].connected, true);
    tab.close();
    await players[0].until(({ seats }) => !seats[1].connected);
  });

  it("refuses a private link that is wrong, replaced, or for a second seat", async () => {
    const { id, clients, players } = await test.match();
    const [replaced, key] = [await players[0].newDeviceKey(), await players[0].newDeviceKey()];
    for (const wrong of [newSecret(), replaced]) await assert.rejects(test.client().linkDevice(id, wrong), /not valid/);
    await assert.rejects(clients[1].linkDevice(id, key), /already holds another seat/);
  });
});

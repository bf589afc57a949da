import assert from "node:assert/strict";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Wolf359Client } from "../../client-stub/connection/index.ts";
import { eventOn } from "../support/events.ts";
import { serveProcess } from "../support/process.ts";
import { eventually } from "../support/server.ts";

describe("an event whose server is killed", () => {
  it("counts each result once, when the kill comes just as its match ends", async () => {
    using folder = mkdtempDisposableSync(join(tmpdir(), "wolf359-"));
    let server = await serveProcess(folder.path);
    const { url, port } = server;
    try {
      const event = await eventOn({ client: () => new Wolf359Client(url), track: (opening) => opening }, ["A", "B"]);
      for (const round of [1, 2, 3]) {
        const players = await event.sitAt((await event.pairRound(round)).tables[0]);
        await players[0].send({ type: "concede" });
        await players[1].send({ type: "stop" });
        for (const player of players) player.close();
        await server.kill("SIGKILL");
        server = await serveProcess(folder.path, { port });
        await eventually(async () => (await event.view()).rounds.at(-1).tables[0].result);
        const { standings } = await event.view();
        assert.deepEqual(
          standings.map(({ wins, losses }) => wins + losses),
          [round, round],
        );
        assert.equal(standings[0].battlePoints + standings[1].battlePoints, 3 * round);
      }
    } finally {
      await server.kill("SIGKILL");
    }
  });
});

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { RULES_VERSION } from "../../server/content/rules.ts";
import { asStored } from "../../server/match/match.ts";
import { SAVE_FORMAT } from "../../server/match/table/record.ts";
import { verify } from "../../server/match/verify.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { readReplay } from "../../shared/protocol/read-replay.ts";
import { REPLAY_FORMAT, boardAfter } from "../../shared/protocol/replay.ts";
import { playUntil } from "../support/server.ts";
import { MINUTE, clockedServer } from "../support/timers.ts";

const fixture = (name) => join(import.meta.dirname, "fixtures", name);

function assertVerifies(replay) {
  const { outcome, message } = verify(replay);
  const isToday = replay.rules.every((version) => version === RULES_VERSION);
  assert.equal(outcome, isToday ? "sound" : "partial", `${message} If the rules have changed, raise RULES_VERSION.`);
}

for (let format = 1; format <= REPLAY_FORMAT; format++) {
  describe(`a replay in format ${format}`, () => {
    it("opens and verifies", () => {
      const { replay } = readReplay(readFileSync(fixture(`replay-${format}.json`), "utf8"));
      assert.equal(boardAfter(replay.frames).winner, replay.events.at(-1).winner);
      assertVerifies(replay);
    });
  });
}

for (let format = 1; format <= SAVE_FORMAT; format++) {
  describe(`a database in save format ${format}`, () => {
    let test;
    let tables;
    before(async () => {
      tables = JSON.parse(readFileSync(fixture(`save-${format}.json`), "utf8"));
      test = await clockedServer();
      await test.restart({}, async () =>
        copyFileSync(fixture(`save-${format}.sqlite`), join(test.folder, "wolf359.sqlite")),
      );
    });
    after(() => test.dispose());

    /** Each player sees all that they saw before, unless a change of rules has restarted the step. */
    async function reopen({ id, tokens, views, events }) {
      const { rules } = await test.stored(id);
      const players = await Promise.all(tokens.map((token) => test.track(test.client(token).connect(id))));
      await test.flush();
      for (const [seat, player] of players.entries()) {
        assert.deepEqual(player.events.slice(0, events.length), events);
        const isRestarted = !rules.includes(RULES_VERSION) && player.events[events.length]?.type === "stepRestarted";
        if (!isRestarted) assert.partialDeepStrictEqual(asStored(player.view), views[seat]);
      }
      return players;
    }

    it("opens its finished match", async () => {
      await reopen(tables.finished);
      assertVerifies(await test.client().replay(tables.finished.id));
    });

    it("opens its event, which its organizer can run", async () => {
      const { token, view } = tables.event;
      const event = test.client(token).event(view.id);
      const { entrants, standings, acts, rounds } = await event.view();
      assert.partialDeepStrictEqual(
        [entrants, standings, acts, rounds[0]],
        [view.entrants, view.standings, view.acts, view.rounds[0]],
      );
      await event.organize({ type: "pause" });
      assert.equal((await event.view()).rounds[1].tables[0].isPaused, true);
    });

    it("plays on from mid-attack to a result", async () => {
      const players = await reopen(tables.unfinished);
      await test.advance(MINUTE);
      await playUntil(players);
      assertVerifies(await test.client().replay(tables.unfinished.id));
    });

    it("starts its lobby", async () => {
      const { id, tokens } = tables.lobby;
      const [host] = await reopen(tables.lobby);
      assert.equal((await test.client(tokens[0]).unfinishedTables())[0].id, id);
      await host.send({ type: "seatBot", seat: 1, level: "ensign", fleet: PRESETS.klingon });
      await host.ready();
      assert.equal(host.view.status, "playing");
    });
  });
}

import { cpSync, mkdtempDisposableSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Wolf359Client } from "../../client-stub/connection/index.ts";
import { DATABASE_FILE } from "../../server/store/sqlite.ts";
import { wolf359Host } from "./hosts/wolf359.ts";
import { openTables } from "./load.ts";
import { BUILT_COMMAND, probedServer } from "./probed.ts";
import { recordMatches } from "./recorded.ts";

/** Stores `count` more tables like this one, with its first `entries` journal entries. */
function multiply(database, id, count, entries) {
  const copies = `with recursive copies (n) as (select 1 union all select n + 1 from copies where n < ${count})`;
  database.exec(`
    ${copies} insert into matches (id, is_open, owner, due_at, summary, record)
      select id || n, is_open, owner, due_at, summary, json_set(record, '$.id', id || n) from copies, matches where id = '${id}';
    ${copies} insert into journal select match_id || n, seq, entry, change from copies cross join journal
      where match_id = '${id}' and seq < ${entries};
    ${copies} insert into players select match_id || n, player from copies, players where match_id = '${id}'`);
}

/** From the command to a healthy server, after a crash in which every unfinished match was in play. */
export async function benchStartUp(isQuick) {
  using scratch = mkdtempDisposableSync(join(tmpdir(), "wolf359-bench-"));
  const [unfinished, finished] = isQuick ? [100, 10_000] : [1000, 100_000];
  const matches = recordMatches(2);
  const host = await wolf359Host(matches);
  const [live, over] = await openTables(host, matches);
  await over.playOut();
  await over.close();
  while (live.commandsLeft > live.match.inputs.length / 2) await live.step();
  await new Promise((resolve) => setTimeout(resolve, 1500));
  cpSync(host.folder, scratch.path, { recursive: true });
  await host.stop();

  const file = join(scratch.path, DATABASE_FILE);
  const [{ record, tokens }, ended] = matches.map((match) => host.lobbies.get(match));
  {
    using database = new DatabaseSync(file);
    multiply(database, record.id, unfinished - 1, 1000);
    // Whole journals would take tens of gigabytes, and starting reads none.
    multiply(database, ended.record.id, finished - 1, 0);
  }
  const start = performance.now();
  const server = await probedServer(BUILT_COMMAND, ["serve", "--port", "0", "--data", scratch.path]);
  try {
    if (!(await fetch(`${server.url}/healthz`)).ok) throw new Error("It is not healthy");
    const readyMs = Math.round(performance.now() - start);
    (await new Wolf359Client(server.url, tokens[0]).connect(record.id)).close();
    const seatedMs = Math.round(performance.now() - start);
    return { unfinished, finished, databaseMb: Math.round(statSync(file).size / 2 ** 20), readyMs, seatedMs };
  } finally {
    await server.stop();
  }
}

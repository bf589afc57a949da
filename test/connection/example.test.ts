import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { testServer } from "../support/server.ts";

const ROOT = join(import.meta.dirname, "../..");

describe("the documented example", () => {
  let test;
  before(async () => (test = await testServer()));
  after(() => test.dispose());

  it("plays a match to its end, and then lets the process exit", async () => {
    const [, script] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/protocol.md"), "utf8"));
    const args = ["--input-type=module", "--eval", script, "example", test.url];
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: ROOT, timeout: 25_000 });
    assert.equal(stdout, "The dice were fair.\n");
  });
});

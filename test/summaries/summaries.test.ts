import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "mocha";
import { CARDS } from "../../shared/catalog/cards.ts";
import { summaryOf } from "../../shared/catalog/summaries/index.ts";

const MAX_LENGTH = 320;
const FOLDER = join(import.meta.dirname, "../../shared/catalog/summaries");

const idsWithText = CARDS.filter((card) => card.hasText).map((card) => card.id);

describe("card summaries", () => {
  it("cover every card that has text", () => {
    const missing = idsWithText.filter((id) => !summaryOf(id));
    assert.deepEqual(missing, []);
  });

  it("cover no card that lacks text", () => {
    const extra = CARDS.filter((card) => !card.hasText && summaryOf(card.id) !== undefined).map((card) => card.id);
    assert.deepEqual(extra, []);
  });

  it("are stored once each, under ids in the catalog", () => {
    const storedIds = globSync("*.json", { cwd: FOLDER }).flatMap((file) =>
      Object.keys(JSON.parse(readFileSync(join(FOLDER, file), "utf8"))),
    );
    assert.deepEqual(storedIds.toSorted(), idsWithText.toSorted());
  });

  it(`fit on one line of at most ${MAX_LENGTH} characters`, () => {
    const tooLong = idsWithText.filter((id) => {
      const summary = summaryOf(id) ?? "";
      return summary.length > MAX_LENGTH || summary.includes("\n");
    });
    assert.deepEqual(tooLong, []);
  });

  it("are undefined for an unknown id", () => {
    for (const id of ["", "no-such-card", "constructor", "__proto__"]) assert.equal(summaryOf(id), undefined);
  });
});

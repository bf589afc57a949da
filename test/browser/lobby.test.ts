import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { LOBBY_LIFETIME } from "../../server/match/table/record.ts";
import { PHONE, inspect, withChromium } from "./chromium.ts";
import { button, decision } from "./playing.ts";

const SCRIPT_BUDGET = 250_000;

describe("getting to a table, in the browser", function () {
  this.timeout(120_000);
  const site = withChromium();

  it("lets the host free a seat and fill a table of four with bots", async () => {
    const host = await site.open("/");
    await button(host, "How to play").click();
    await inspect(host, "guide");
    await host.keyboard.press("Escape");
    await host.getByLabel("Seats").fill("4");
    await host.getByLabel("Fleet format").selectOption("october-2014");
    await button(host, "Open a table").click();

    const guest = await site.open("/", PHONE);
    await guest
      .getByLabel("The link that you were sent")
      .fill(await host.getByRole("textbox", { name: "Link to play" }).inputValue());
    await button(guest, "Go to the table").tap();
    await button(guest, "Take a seat").tap();
    await button(guest, /^Romulan/).waitFor();
    await inspect(guest, "phone-lobby", { fullPage: true });
    await button(host, "Free the seat").click();
    await guest.getByText("You are watching.").waitFor();

    for (const fleet of ["Klingon", "Romulan", "Dominion"]) {
      await button(host, "Seat a bot").first().click();
      await host.getByLabel("Level").selectOption("cadet");
      await button(host.getByRole("dialog"), new RegExp(`^${fleet}`)).click();
      await host.getByRole("dialog").waitFor({ state: "detached" });
    }
    await button(host, /^Federation/).click();
    await button(host, "I’m ready").click();
    await decision(host).waitFor();
    await guest.getByRole("heading", { name: "Gold Dominion" }).waitFor();
    assert.equal(await host.getByRole("list", { name: "Scores" }).getByText("Bot (cadet)").count(), 3);
    await inspect(host, "four-seats");
    await inspect(guest, "phone-four-seats");
  });

  it("says when a link is wrong, a table unknown or a lobby expired", async () => {
    const { id } = await site.server.client().openTable("Ann");
    const page = await site.open(`/play/${id}#invite=wrong`);
    await button(page, "Take a seat").click();
    await page.getByText("That link does not let you play at this table.").waitFor();
    site.timers.skipSeconds(LOBBY_LIFETIME / 1000);
    await page.getByText("This table has expired").waitFor();
    await page.goto(`/play/${id}#device=${"0".repeat(64)}`);
    await page.getByText("That private link is not valid").waitFor();
    await page.goto("/watch/nothing");
    await page.getByText("There is no such table.").waitFor();
    await inspect(page, "unknown-table");
    site.expectErrors(/status of 40[49]/);
  });

  it("keeps within the script budget, and leaves the card catalog until a match needs it", async () => {
    const page = await site.open("/");
    async function scriptsLoaded() {
      const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      assert.deepEqual(
        urls.filter((url) => !url.startsWith(site.server.url)),
        [],
      );
      const texts = await Promise.all(
        urls.filter((url) => url.endsWith(".js")).map(async (url) => (await fetch(url)).text()),
      );
      return {
        bytes: texts.reduce((total, text) => total + gzipSync(text).length, 0),
        hasCatalog: texts.some((text) => text.includes("U.S.S. Enterprise-D")),
      };
    }
    await button(page, "Play a bot now").waitFor();
    assert.equal((await scriptsLoaded()).hasCatalog, false);

    await button(page, "Play a bot now").click();
    await button(page, /^R1/).click();
    await page.getByText("Galaxy Class · 90° arc").waitFor();
    const { bytes, hasCatalog } = await scriptsLoaded();
    assert.ok(hasCatalog && bytes <= SCRIPT_BUDGET, `A table loads ${bytes} bytes of script.`);

    await page.goto("/");
    await button(page, "Open a table").click();
    await button(page, /^Romulan/).waitFor();
    const lobby = await scriptsLoaded();
    assert.ok(lobby.bytes <= SCRIPT_BUDGET, `A lobby loads ${lobby.bytes} bytes of script.`);
  });
});

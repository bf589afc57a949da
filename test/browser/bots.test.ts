import assert from "node:assert/strict";
import { inspect, withChromium } from "./chromium.ts";
import { button, decision, playThroughPages } from "./playing.ts";

const TOKEN = "a".repeat(64);

describe("bots, in the browser", function () {
  this.timeout(120_000);
  const site = withChromium();

  it("plays the admiral, and follows a hint", async () => {
    const page = await site.open("/");
    await page.getByLabel("Opponent").selectOption("admiral");
    await button(page, "Play a bot now").click();
    await playThroughPages([page], { until: "Round 1: Planning" });
    await button(decision(page), "Ask the admiral").click();
    await decision(page)
      .getByText(/^Red 1 .*: .*Red 3 .*: /)
      .waitFor();
    await inspect(page, "hint");
    await button(page, "Do that").click();
    await page.getByRole("heading", { name: "Round 1: Activation" }).waitFor();
  });

  it("watches two bots from the home page", async () => {
    const page = await site.open("/");
    await inspect(page, "home-bots");
    await button(page, "Watch two bots play").click();
    await page.getByText("Bot (admiral)").first().waitFor();
    assert.match(page.url(), /\/watch\//);
    await inspect(page, "bots-playing");
  });

  it("tests a fleet in the builder", async () => {
    const { id } = await site.server.client(TOKEN).openTable("Host");
    const page = await site.open(`/play/${id}`, { token: TOKEN });
    await page.getByLabel("Paste or drop a fleet").fill("USS Enterprise-D\nUSS Voyager\nVor'cha Class");
    await button(page, "Edit").click();
    await button(page, "Test this fleet").click();
    const lab = page.getByRole("region", { name: "Fleet lab" });
    await lab.getByText(/won \d+ of \d+/).waitFor();
    assert.equal(await lab.locator("progress").count(), 13);
    await inspect(page, "fleet-lab", { fullPage: true });
  });
});

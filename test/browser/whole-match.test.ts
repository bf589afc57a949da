import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, STORE_HOST, inspect, withChromium } from "./chromium.ts";
import { button, decision, logOf, playThroughPages, resultOn, swipe } from "./playing.ts";

async function readyWith(page, preset) {
  await button(page.getByRole("region", { name: "Your fleet" }), new RegExp(`^${preset}`)).click();
  await button(page, "I’m ready").click();
}

const finalScores = (page) => page.getByRole("table", { name: "Final scores" }).locator("td").allTextContents();

describe("whole matches in the browser", function () {
  this.timeout(180_000);
  const site = withChromium();

  it("takes two people and a late spectator from the home page to a checked result", async () => {
    const host = await site.open("/");
    await host.getByLabel("Your name").fill("<b>Sisko</b>");
    await inspect(host, "home");
    await host.getByLabel("Minutes").fill("30");
    await host.getByLabel("Seconds to plan").fill("0");
    await host.getByLabel("Seconds to decide").fill("0");
    await button(host, "Open a table").click();
    const playLink = await host.getByRole("textbox", { name: "Link to play" }).inputValue();
    const watchLink = await host.getByRole("textbox", { name: "Link to watch" }).inputValue();
    const [, id, invite] = /\/play\/(.+)#invite=(.+)/.exec(playLink);
    assert.ok(!watchLink.includes(invite));

    const guest = await site.open(playLink);
    await guest.getByRole("heading", { name: "Join <b>Sisko</b>’s table" }).waitFor();
    await guest.getByLabel("Your name").fill("Martok");
    await button(guest, "Take a seat").click();
    await readyWith(guest, "Klingon");
    assert.ok(!guest.url().includes(invite));
    await host.getByText("✓ ready").waitFor();
    await inspect(host, "lobby");
    await readyWith(host, "Federation");

    await playThroughPages([host, guest], { until: "Round 2: Planning" });
    const spectator = await site.open(watchLink);
    await logOf(spectator).getByText("Round 1: Combat").waitFor();
    await spectator.getByText("You are watching.").waitFor();
    assert.equal(await decision(spectator).count(), 0);
    await button(spectator, "Threats").click();
    await inspect(spectator, "watching");

    site.timers.skipSeconds(30 * 60);
    await spectator.getByText("Time is up: last round").waitFor();
    await playThroughPages([host, guest]);
    for (const page of [host, guest]) await resultOn(page).getByText("The dice were fair.").waitFor();
    await resultOn(spectator).getByText("The dice match the seed.").waitFor();
    await inspect(host, "result");

    const [download] = await Promise.all([
      host.waitForEvent("download"),
      host.getByText("Download the replay").click(),
    ]);
    const { scores, battlePoints } = JSON.parse(readFileSync(await download.path(), "utf8")).events.at(-1);
    const expected = scores.flatMap((score, seat) => [`${score}`, `${battlePoints[seat]}`]);
    for (const page of [host, guest, spectator]) assert.deepEqual(await finalScores(page), expected);

    await guest.evaluate((key) => {
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), entropy: "0".repeat(64) });
    }, `wolf359.receipt.${id}`);
    await guest.reload();
    await guest.getByText("your random value was not mixed into the dice").waitFor();
  });

  it("plays a bot by touch on a phone, over plain HTTP", async () => {
    const page = await site.open("/", { ...PHONE, origin: `http://${STORE_HOST}:${site.server.port}` });
    assert.deepEqual(await page.evaluate(() => [isSecureContext, "subtle" in crypto, "clipboard" in navigator]), [
      false,
      false,
      false,
    ]);
    await inspect(page, "phone-home", { fullPage: true });
    await button(page, "Play a bot now").tap();
    await decision(page).waitFor();
    await inspect(page, "phone-placing");
    await button(page, "No more hints").tap();

    await page.evaluate(() => scrollTo(0, 0));
    const north = page.getByRole("slider", { name: "North" });
    const wreck = await page.locator(".placing .wreck").boundingBox();
    const [x, y] = [wreck.x + wreck.width / 2, wreck.y + wreck.height / 2];
    const northBefore = Number(await north.inputValue());
    await swipe(page, [[x, y]], [[x, y - 40]]);
    await page.waitForFunction(
      (least) => document.querySelector<HTMLInputElement>("[aria-label=North]").valueAsNumber > least,
      northBefore + 50,
    );
    await swipe(
      page,
      [
        [60, 200],
        [100, 200],
      ],
      [
        [40, 200],
        [120, 200],
      ],
    );
    assert.equal(Math.round((await page.locator(".placing .wreck").boundingBox()).width / wreck.width), 2);
    await button(page, "Suggest a place").tap();
    await button(page, "Fit").tap();

    await button(page, "Menu").tap();
    await button(page, "Copy").tap();
    await page.getByText("Selected: now copy it.").waitFor();
    assert.match(await page.getByRole("textbox", { name: "Link to watch" }).inputValue(), /^http:\/\/store\.test:/);
    await inspect(page, "phone-menu");
    await button(page, "Close").tap();

    const press = (target) => target.tap();
    await playThroughPages([page], { until: "Round 2: Planning", press });
    await inspect(page, "phone-planning", { fullPage: true });
    assert.equal(await page.getByRole("note").count(), 0);
    site.timers.skipSeconds(60 * 60);
    await page.getByText("Time is up: last round").waitFor();
    await playThroughPages([page], { press });
    await page.getByText("The dice were fair.").waitFor();
    await inspect(page, "phone-result", { fullPage: true });
  });

  it("plays a round by keyboard alone", async () => {
    const page = await site.open("/");
    const reachAndPress = async (target) => {
      for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
        assert.ok(tabs < 30, "The control is too far away by keyboard.");
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    };
    await reachAndPress(button(page, "Play a bot now"));
    await decision(page).waitFor();
    assert.match(await page.title(), /Your turn/);

    await playThroughPages([page], { until: "Round 2: Planning", press: reachAndPress });
    await logOf(page).getByText("Red 1 moves").waitFor();
  });
});

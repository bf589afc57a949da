import assert from "node:assert/strict";
import { mock } from "node:test";
import { openPrompt, playUntil } from "../support/server.ts";
import { PHONE, inspect, withChromium } from "./chromium.ts";
import { button, decision, logOf, resultOn } from "./playing.ts";

describe("interruptions, in the browser", function () {
  this.timeout(120_000);
  const site = withChromium();
  let id, clients, me, rival, page;

  beforeEach(async () => {
    ({
      id,
      clients,
      players: [me, rival],
    } = await site.server.match());
    await playUntil([me, rival], (view) => openPrompt(view)?.kind === "plan");
    page = await site.open("/", { token: clients[0].token });
    await page.getByRole("link", { name: "Player 0 and Player 1" }).click();
    await decision(page).waitFor();
  });

  it("opens the same seat and sealed dials on a second device", async () => {
    await button(page, /^Straight 3/).click();
    await button(page, "Seal dials").click();
    await button(page, "Menu").click();
    await button(page, "Open my seat on another device").click();
    const link = await page.getByRole("textbox", { name: "Private link" }).inputValue();
    await inspect(page, "menu");
    await button(page, "Close").click();

    const phone = await site.open(link, PHONE);
    await button(phone, /^R1.*Straight 3/).waitFor();
    assert.equal(phone.url(), `${site.server.url}/play/${id}`);
    await button(phone, /^Straight 1/).tap();
    await button(phone, "Seal the changes").tap();
    await button(page, /^R1.*Straight 1/).waitFor();
    await page.getByText("Your dials are sealed").waitFor();
  });

  it("shows a banner through a restart and through a storage failure, and loses no choice", async () => {
    await button(page, /^Straight 3/).click();
    await site.server.stop();
    await page.getByText("Reconnecting").waitFor();
    await inspect(page, "reconnecting");
    await site.server.start();
    await page.getByText("Reconnecting").waitFor({ state: "detached" });

    const failures = ["commit", "proveRoom"].map((method) =>
      mock.method(site.server.store, method, () => Promise.reject(new Error("disk full"))),
    );
    await button(page, "Seal dials").click();
    await page.getByText("The server cannot save just now").waitFor();
    for (const failure of failures) failure.mock.restore();
    await page.getByText("Your dials are sealed").waitFor();
    await me.until(({ own }) => own.sealedAnswer?.["red-1"] === "straight-3");
    assert.equal(await page.getByRole("alert").count(), 0);
    assert.deepEqual(
      site.server.faults.splice(0).map(({ message }) => message),
      ["disk full"],
    );
    site.expectErrors(/Failed to load resource|WebSocket/);
  });

  it("pauses by agreement, and shows the server's time on a device whose date is wrong", async () => {
    await page.clock.setSystemTime(new Date("2001-01-01"));
    await page.reload();
    await rival.send({ type: "pause" });
    await button(page, "Agree to pause").click();
    await page.getByText("The match is paused.").waitFor();
    assert.ok(await button(page, "Seal dials").isDisabled());
    await button(page, "Resume").click();
    await logOf(page).getByText("Player 0 (Red) resumes the match.").waitFor();

    const shown = async () => {
      const [minutes, seconds] = (await page.locator(".match-clock .clock").textContent()).split(":").map(Number);
      return 60 * minutes + seconds;
    };
    const actual = () => rival.timeUntil(rival.view.endsAt) / 1000;
    // A minute's slack allows for a busy machine. The device's date is out by decades.
    assert.ok(Math.abs((await shown()) - actual()) < 60);
  });

  it("lets a player who timed out take their seat back, then end a match that the rival conceded", async () => {
    while (!rival.view.seats[0].away) {
      const prompt = openPrompt(rival.view);
      const seen = rival.events.length;
      if (prompt) await rival.answer(prompt, prompt.default);
      else {
        site.timers.skipSeconds(180);
        await rival.until(() => rival.events.length > seen);
      }
    }
    await button(page, "I’m back").click();
    await logOf(page).getByText("Player 0 (Red) is back.").waitFor();

    const rivalPage = await site.open(`/play/${id}`, { token: clients[1].token });
    await button(rivalPage, "Menu").click();
    await button(rivalPage, "Concede").click();
    await button(rivalPage, "Keep playing").waitFor();
    assert.equal(me.view.board.sides[1].conceded, false);
    await button(rivalPage, "Yes, concede").click();
    await button(page, "End the match").click();
    await resultOn(page).getByText("You win").waitFor();
    await resultOn(rivalPage).getByText("Player 0 wins").waitFor();
  });
});

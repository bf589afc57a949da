import assert from "node:assert/strict";
import { BOOSTERS } from "../../shared/catalog/sets.ts";
import { eventOn } from "../support/events.ts";
import { PHONE, inspect, screenshot, withChromium } from "./chromium.ts";
import { button, resultOn } from "./playing.ts";

const region = (page, name) => page.getByRole("region", { name, exact: true });

describe("an event, in the browser", function () {
  this.timeout(300_000);
  const site = withChromium();

  it("takes a Collective fleet, with its booster ship, to the table", async () => {
    const event = await eventOn(site.server, [], { format: { name: "collective" } });
    const pages = [];
    for (const name of ["A", "B"]) {
      const client = site.server.client();
      const { entrant } = await client.event(event.id).register(name, event.joinKey);
      const named = BOOSTERS[entrant.booster].cards.find(({ type, unique }) => type === "ship" && unique);
      const page = await site.open(`/events/${event.id}`, { token: client.token });
      pages.push(page);
      await page.getByLabel("Paste or drop a fleet").fill("Galaxy Class\n".repeat(3));
      await button(page, "Add the booster ship").click();
      await button(page, `Add ${named.name} (`).click();
      await button(page, "Use this fleet").click();
      await page.getByText("Check in when you are ready").waitFor();
      await button(page, "Check in").click();
      await page.getByText("You are in.").waitFor();
    }
    await event.pairRound(1);
    for (const page of pages) await button(page, "I’m ready").click();
    await pages[0].locator(".match").waitFor();
    assert.equal(await pages[0].locator(".ship-panel").count(), 8);
  });

  it("runs five players through three rounds, across a server restart", async () => {
    const organizer = await site.open("/");
    await organizer.getByRole("link", { name: "Organize an event" }).click();
    await organizer.getByLabel("Name of the event").fill("Store <b>night</b>");
    await inspect(organizer, "event-new");
    await button(organizer, "Create the event").click();
    const link = await organizer.getByRole("textbox", { name: "Link to join" }).inputValue();
    const api = site.server.client().event(new URL(link).pathname.split("/").at(-1));

    const pages = [];
    for (let number = 0; number < 5; number++) {
      const page = await site.open(link, number === 0 ? PHONE : {});
      pages.push(page);
      await page.getByRole("textbox", { name: /name/i }).fill(`Player ${number + 1}`);
      await button(page, "Register to play").click();
      await page
        .locator(".fleet-card")
        .nth(number % 4)
        .click();
      await page.getByText("Check in when you are ready").waitFor();
      await button(page, "Check in").click();
      await page.getByText("You are in.").waitFor();
    }
    await inspect(pages[0], "event-phone");
    await organizer.getByText("5 players of 5 ready").waitFor();
    await inspect(organizer, "event-registration", { fullPage: true });

    for (const round of [1, 2, 3]) {
      await button(organizer, `Pair round ${round}`).click();
      await region(organizer, `Round ${round}`).waitFor();
      const { tables } = (await api.view()).rounds.at(-1);
      for (const { id, entrants } of tables) {
        for (const entrant of entrants) {
          await pages[entrant].waitForURL(`**/play/${id}`);
          await button(pages[entrant], "I’m ready").click();
        }
        await pages[entrants[0]].locator(".match").waitFor();
      }
      if (round === 2) {
        await site.server.restart();
        await region(organizer, "Round 2").getByText("Playing").nth(1).waitFor();
        await inspect(organizer, "event-running", { fullPage: true });
      }
      for (const { entrants } of tables) {
        const page = pages[entrants[1]];
        for (const label of ["Menu", "Concede", "Yes, concede"]) await button(page, label).click();
        await button(pages[entrants[0]], "End the match").click();
        await resultOn(page).waitFor();
      }
    }
    await region(organizer, "Round 3").getByText("Over").nth(1).waitFor();
    await button(region(organizer, "Round 3"), "Correct").first().click();
    const correction = organizer.getByRole("dialog");
    await correction.getByRole("spinbutton").first().fill("25");
    await correction.getByLabel("Reason").fill("Finished on a real table");
    await inspect(organizer, "event-correction");
    await correction.getByLabel("Reason").press("Enter");
    await region(organizer, "Record")
      .getByText(/3 BP, 25 damage.*real table/)
      .waitFor();

    await button(region(organizer, "Players"), "Manage").first().click();
    await button(organizer, "Reissue the seat").click();
    const reissued = await organizer.getByRole("textbox", { name: "Link to the seat" }).inputValue();
    await inspect(organizer, "event-manage");
    await (await site.open(reissued)).getByText("Playing as Player 1").waitFor();
    await organizer.keyboard.press("Escape");

    await button(organizer, "End the event").click();
    await organizer.getByText("Vice Admiral").waitFor();

    const { standings, rounds } = await api.view();
    assert.deepEqual(
      await region(organizer, "Standings").locator("bdi").allTextContents(),
      standings.map(({ player }) => player),
    );
    assert.ok(standings.every(({ wins, losses }) => wins + losses === 3));
    assert.equal(new Set(rounds.map(({ bye }) => bye)).size, 3);
    assert.equal(await organizer.locator("h1").textContent(), "Store <b>night</b>");
    await inspect(organizer, "event-final", { fullPage: true });
    await organizer.emulateMedia({ media: "print" });
    await screenshot(organizer, "event-print", { fullPage: true });
    const projector = await site.open(`/events/${api.id}?projector`);
    await projector.getByText("Vice Admiral").waitFor();
    await inspect(projector, "event-projector");
    site.expectErrors(/ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket|503/);
  });
});

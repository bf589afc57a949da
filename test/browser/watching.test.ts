import assert from "node:assert/strict";
import { CUBE } from "../../shared/protocol/cube.ts";
import { PLAIN_FLEETS } from "../support/plain-fleets.ts";
import { openPrompt, playUntil } from "../support/server.ts";
import { PHONE, inspect, withChromium } from "./chromium.ts";
import { button, byDefault, decision, logOf, onScreen, panelFor, resultOn } from "./playing.ts";

const isPlanning = (round) => (view) => openPrompt(view)?.kind === "plan" && view.board.round === round;
const scoresOn = async (page) => (await page.locator(".score").allTextContents()).map(Number);

describe("watching and replaying, in the browser", function () {
  this.timeout(120_000);
  const site = withChromium();

  it("animates a move without holding back the next decision, and can skip it", async () => {
    const { id, clients, players } = await site.server.match({}, [PLAIN_FLEETS.federation, PLAIN_FLEETS.klingon]);
    await playUntil(players, (view) => view.own.seat === 0 && openPrompt(view)?.topic === "order", byDefault);
    const page = await site.open(`/play/${id}`, { token: clients[0].token, reducedMotion: "no-preference" });
    await decision(page).waitFor();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const drawnX = () => page.locator('[data-ship="red-1"] > g').evaluate((ship) => ship.transform.baseVal[0].matrix.e);
    const start = await drawnX();

    await button(decision(page), "Red 1").click();
    await players[0].until(({ board }) => board.ships[0].maneuver);
    await panelFor(page, players[0]);
    assert.equal(await drawnX(), start);
    await page.clock.runFor(300);
    const midway = await drawnX();
    await button(page, "Skip").click();
    const end = await drawnX();
    assert.ok(start < midway && midway < end, `${start}, ${midway}, ${end}`);
    assert.equal(Math.round(end - start), 120);
  });

  it("pans and zooms, measures from a ship, and has a view without chrome", async () => {
    const { id, players } = await site.server.match();
    await playUntil(players, isPlanning(3));
    const page = await site.open(`/watch/${id}`);
    await button(page, "Motion off").waitFor();
    const cubeWidth = async () => (await page.locator(".cube .base").boundingBox()).width;
    const whole = await cubeWidth();
    await button(page, "Zoom in").click();
    assert.equal(((await cubeWidth()) / whole).toFixed(1), "1.5");
    const [x, y] = await onScreen(page, CUBE);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 50, y);
    await page.mouse.up();
    assert.equal(Math.round(x - (await onScreen(page, CUBE))[0]), 50);

    await button(logOf(page), "Show line").last().click();
    await page
      .locator(".ruling")
      .getByText(/Range \d|Blocked/)
      .waitFor();
    await page.locator(".ship-panel.active > button").first().click();
    await page.locator(".arc").first().waitFor();
    await button(page, "Zoom in").click();
    await inspect(page, "zoomed");
    await button(page, "Fit").click();
    assert.equal(await cubeWidth(), whole);

    await page.goto(`/watch/${id}?clean`);
    await page.locator(".cube").waitFor();
    assert.deepEqual(
      await scoresOn(page),
      players[0].view.board.sides.map(({ score }) => score),
    );
    assert.equal(await page.getByRole("button").count(), 0);
    await inspect(page, "chrome-free");
  });

  it("steps, plays, scrubs and jumps through a replay, from its link or from a file", async () => {
    const { id, clients, players } = await site.server.match();
    await playUntil(players);
    const replay = await clients[0].replay(id);
    const page = await site.open(`/replay/${id}`);
    await button(page, "Step").click();
    assert.equal(await page.locator(".wreck").count(), 1);
    await button(page, /^Play/).click();
    await page.locator(".wreck").nth(2).waitFor();
    await button(page, "Pause").click();
    await button(page.getByRole("group", { name: "Jump to round" }), /^3$/).click();
    await page.getByRole("heading", { name: "Round 3: Planning" }).waitFor();
    await inspect(page, "replay");
    await page.getByRole("slider").fill(`${replay.frames.length - 1}`);
    assert.deepEqual(await scoresOn(page), replay.events.at(-1).scores);
    assert.equal(await logOf(page).getByRole("listitem").count(), replay.events.length);
    assert.doesNotMatch(await logOf(page).textContent(), /undefined|null|NaN/);

    const phone = await site.open("/replay/file", PHONE);
    const choose = (text) =>
      phone
        .getByLabel("Replay file")
        .setInputFiles({ name: "match.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await choose(JSON.stringify(replay).slice(0, 500));
    await phone.getByText("match.json cannot be opened: it is not").waitFor();
    const { faces } = replay.events.find(({ type }) => type === "diceRolled");
    faces[0] = faces[0] === "blank" ? "hit" : "blank";
    await choose(JSON.stringify(replay));
    await button(phone, /^End$/).tap();
    await inspect(phone, "phone-replay");
    await button(phone, "See the result").tap();
    await resultOn(phone).getByText("The dice check failed").waitFor();
  });
});

import assert from "node:assert/strict";
import { PLAIN_FLEETS } from "../support/plain-fleets.ts";
import { playUntil } from "../support/server.ts";
import { PHONE, STORE_HOST, inspect, withChromium } from "./chromium.ts";
import { button, byDefault, decision, offers, panelFor, resultOn } from "./playing.ts";

const UNLIMITED = { planSeconds: 0, decisionSeconds: 0 };
const PLAIN = [PLAIN_FLEETS.federation, PLAIN_FLEETS.klingon];
const chatOn = (page) => page.getByRole("region", { name: "Chat" });

async function say(page, text) {
  await page.getByLabel("Chat message").fill(text);
  await page.keyboard.press("Enter");
  await chatOn(page).getByRole("log").getByText(text).waitFor();
}

describe("a table and its company, in the browser", function () {
  this.timeout(120_000);
  const site = withChromium({ networkHosts: [STORE_HOST] });
  const seatPage = (match, seat, options = {}) =>
    site.open(`/play/${match.id}`, { token: match.clients[seat].token, ...options });

  it("lists a table with its settings, and gives links that others can reach", async () => {
    const host = await site.open("/");
    await host.getByLabel("Your name").fill("Host");
    await host.getByLabel("List it").check();
    await button(host, "More settings").click();
    await host.getByText("Change the figures").click();
    await host.getByLabel("Fleet limit (SP)").fill("130");
    await host.getByLabel("Seconds of delay").fill("90");
    await host.getByLabel("Preview where").uncheck();
    await inspect(host, "home-more", { fullPage: true });
    await button(host, "Open a table").click();
    await host.getByText(/130.*listed · no maneuver previews · spectators 90 s behind/).waitFor();
    const link = host.getByRole("textbox", { name: "Link to play" });
    await host.waitForFunction((input) => !input.value.includes("127."), await link.elementHandle());
    const origin = `http://${STORE_HOST}:${site.server.port}`;
    assert.ok((await link.inputValue()).startsWith(`${origin}/play/`));

    const guest = await site.open("/", { origin, ...PHONE });
    assert.deepEqual(await guest.evaluate(async () => (await fetch("/api/origins")).json()), []);
    await guest.getByText("1 free seat").waitFor();
    await inspect(guest, "phone-listed", { fullPage: true });
    await guest.getByRole("link", { name: "Join", exact: true }).tap();
    await button(guest, "Take a seat").tap();
    await say(guest, "Hello from the store");
    await chatOn(host).getByText("Hello from the store").waitFor();
    await inspect(host, "lobby-chat", { fullPage: true });
  });

  it("keeps chat plain and apart, lets anyone be muted, and leads to a rematch", async () => {
    const match = await site.server.match(UNLIMITED, PLAIN);
    const [red, blue, spectator] = [
      await seatPage(match, 0),
      await seatPage(match, 1),
      await site.open(`/watch/${match.id}`),
    ];
    await say(spectator, "Red is in trouble");
    await say(blue, "<img src=x onerror=alert(1)>");
    await chatOn(red).getByText("<img src=x onerror=alert(1)>").waitFor();
    assert.equal(await chatOn(red).getByRole("listitem").count(), 1);
    assert.equal(await chatOn(spectator).getByRole("listitem").count(), 1);
    await inspect(red, "chat");
    await button(red, "Mute Player 1").click();
    await chatOn(red).getByRole("listitem").waitFor({ state: "detached" });
    await button(red, "Unmute 1").click();
    await chatOn(red).getByRole("listitem").waitFor();

    await match.players[0].send({ type: "concede" });
    await match.players[1].send({ type: "stop" });
    await button(resultOn(red), "Rematch").click();
    await button(red, "I’m ready").click();
    await button(blue, "Join the rematch").click();
    await button(blue, "I’m ready").click();
    await spectator.getByRole("link", { name: "Watch the rematch" }).click();
    await spectator.getByText(/You are watching. Waiting for/).waitFor();
  });

  it("shows no ghost when previews are off, and holds spectators back by the delay", async () => {
    const match = await site.server.match({ ...UNLIMITED, previews: false, delaySeconds: 600 }, PLAIN);
    const spectator = await site.open(`/watch/${match.id}`);
    await playUntil(match.players, ({ board }) => board.round === 1, byDefault);
    const red = await seatPage(match, 0);
    await decision(red).getByText("previews are off").waitFor();
    assert.equal(await red.locator(".ghost, .template, .danger-mark").count(), 0);
    await spectator.getByText("You are watching, 600 s behind the players. To play").waitFor();
    site.timers.skipSeconds(600);
    await spectator.getByRole("heading", { name: "Round 1: Planning" }).waitFor();
  });

  it("explains a card beside its option, and offers its maneuvers on a dial and its mines on the board", async () => {
    const ships = [{ ship: "1002", cards: ["2001", "3049", "3007"] }];
    const fleets = [{ name: "Tricks", ships, resources: ["4001"] }, PLAIN[1]];
    const match = await site.server.match(UNLIMITED, fleets);
    const [red] = match.players;
    const page = await seatPage(match, 0);
    await playUntil(match.players, (view) => offers(view, /In'cha/), byDefault);
    await (await panelFor(page, red)).getByText("discard to make an extra maneuver").waitFor();
    await inspect(page, "card-options");
    await button(page, /^In'cha/).click();
    await button(decision(page), /^Bank left 2/).click();
    await page.locator(".ghost.current").waitFor();
    await inspect(page, "extra-maneuver");
    await button(page, "Choose Bank left 2").click();
    await red.until(({ board }) => board.ships[0].turn.flown.at(-1).maneuver === "left-bank-2");

    await playUntil(match.players, (view) => offers(view, /open space/), byDefault);
    await button(await panelFor(page, red), /open space/).click();
    await button(page, "Place here").waitFor();
    await inspect(page, "laying-mines");
    await button(page, "Place here").click();
    await red.until(({ board }) => board.obstacles.some(({ card }) => card === "3007"));
  });
});

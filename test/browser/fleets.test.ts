import assert from "node:assert/strict";
import { fleetTotal } from "../../shared/fleet/total.ts";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BOOSTERS } from "../../shared/catalog/sets.ts";
import { exportLink, exportSpaceDock } from "../../shared/fleet/export.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { ID } from "../fleet/support.ts";
import { inspect, PHONE, STORE_HOST, withChromium } from "./chromium.ts";

const PATROL = {
  name: "<img src=x> & Pátrol",
  ships: [
    { ship: ID.enterpriseD, cards: [ID.picard, ID.engage, ID.defiantWorf] },
    { ship: ID.vorcha, cards: [ID.klingon] },
  ],
  resources: [ID.sideboard],
  sideboard: [ID.data],
};

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const region = (page, name) => page.getByRole("region", { name });
const box = (page) => page.getByLabel("Paste or drop a fleet");
const sees = (scope, text) => scope.getByText(text).first().waitFor();
const totalIs = (page, text) => page.getByRole("status", { name: "Total" }).getByText(text, { exact: true }).waitFor();
const savedRows = (page) => page.getByRole("list", { name: "Saved fleets" }).locator("> li");
const offered = (page) => page.getByRole("dialog").locator("li strong").allTextContents();

/** The records in localStorage, oldest first. */
async function stored(page) {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  const records = entries.filter(([key]) => key.startsWith("wolf359.fleet.")).map(([, json]) => JSON.parse(json));
  return records.toSorted((first, second) => first.savedAt - second.savedAt);
}

const storedFleets = async (page) => (await stored(page)).map(({ fleet }) => fleet);

async function choose(page, opener, name) {
  await opener.first().click();
  await page.getByRole("dialog").getByRole("button", { name }).first().click();
}

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await box(page).waitFor();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/** Drags a file in from outside the browser. */
async function drop(page, path) {
  await box(page).first().waitFor();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

describe("fleets in the browser", function () {
  this.timeout(90_000);
  const site = withChromium();
  const openPatrol = (options?) => site.open(`/fleets${new URL(exportLink(PATROL, site.server.url)).hash}`, options);

  function file(name, contents) {
    const path = join(site.server.folder, name);
    writeFileSync(path, contents);
    return path;
  }

  it("builds a fleet by mouse from legal choices, and has it after a reload", async () => {
    const page = await site.open("/fleets");
    await button(page, "New fleet").click();
    await page.getByLabel("Fleet name").fill("Home guard");
    await choose(page, button(page, "+ Add a ship"), /^U\.S\.S\. Enterprise-D/);
    const ship = region(page, "Ship 1");
    await ship.getByRole("img", { name: /Straight 5/ }).waitFor();
    await choose(page, button(ship, "Change Federation"), /^Jean-Luc Picard/);
    await choose(page, button(ship, "Add crew"), /^Konmel/);
    await sees(ship, "4 printed, +1 faction penalty");
    await totalIs(page, "39 / 120 SP");

    await button(ship, "Add crew").first().click();
    await page.getByLabel("Faction").selectOption("klingon");
    const klingons = await offered(page);
    assert.deepEqual(
      ["Drex", "Konmel", "Data"].map((name) => klingons.includes(name)),
      [true, false, false],
    );
    await page.getByLabel("Faction").selectOption("federation");
    await page.getByLabel("Type").selectOption("weapon");
    await page.getByLabel("Name or ability").fill("MINEFIELD");
    assert.deepEqual(await offered(page), ["Antimatter Mines"]);
    await button(page, "Close").click();

    await choose(page, button(ship, "Add admiral"), /^James T\. Kirk/);
    await choose(page, button(ship, "Add flagship"), /^Federation Flagship/);
    await sees(region(page, "Resource"), "paid with its ship");
    assert.equal(await button(ship, "Add fleet captain").count(), 0);
    await button(page, "Undo").click();
    await choose(page, button(ship, "Add fleet captain"), /^Federation Fleet Captain/);
    await choose(page, button(page, "Change Fleet Captain"), /^Reinforcements Sideboard/);
    await choose(page, button(region(page, "Sideboard"), "Add crew"), /^Data/);
    await choose(page, button(page, "+ Add a ship"), /^Bioship Alpha/);
    await sees(region(page, "Ship 2"), "Inert The Cube never gains auxiliary power tokens.");

    await page.reload();
    await totalIs(page, "92 / 120 SP");
    await inspect(page, "fleet-builder");
    const [record, ...others] = await stored(page);
    assert.deepEqual(
      [record.version, record.fleet.name, record.fleet.sideboard, others],
      [1, "Home guard", [ID.data], []],
    );
    assert.deepEqual(record.fleet.ships[0], { ship: ID.enterpriseD, cards: [ID.picard, ID.konmel, ID.admiralKirk] });
  });

  it("builds by keyboard at phone width", async () => {
    const page = await site.open("/fleets", PHONE);
    await button(page, "New fleet").press("Enter");
    for (const [opener, words] of [
      ["+ Add a ship", "uss reliant"],
      ["Add weapon", "quantum"],
    ]) {
      await button(page, opener).press("Enter");
      await page.getByRole("dialog").waitFor();
      await page.keyboard.type(words);
      while ((await page.locator("li button:focus").count()) === 0) await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
    }
    await totalIs(page, "26 / 120 SP");
    await button(page, "Remove Quantum Torpedoes").press("Enter");
    await totalIs(page, "20 / 120 SP");
    assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Ship 1 (U.S.S. Reliant)");
    await inspect(page, "fleet-builder-phone");
  });

  it("checks against the format's figures and price list, with all problems at once", async () => {
    const page = await site.open("/fleets");
    await button(page, "Federation").click();
    await totalIs(page, "120 / 120 SP");
    await page.getByLabel("Format").selectOption("october-2014");
    await page.getByText("Change the figures").click();
    await page.getByLabel("Fleet limit").fill("100");
    await page.getByLabel("Fewest ships").fill("6");
    await page.getByLabel("Fewest ships").fill("-1");
    await sees(page, "Give a whole number from 1 to 40.");
    assert.deepEqual(await page.getByRole("list", { name: "Problems" }).getByRole("listitem").allTextContents(), [
      "The fleet has 3 ships and needs at least 6.",
      "The fleet costs 120 SP, 20 over the limit of 100.",
    ]);
    await page.getByLabel("Price list").selectOption("later");
    await page.reload();
    await totalIs(page, `${fleetTotal(PRESETS.federation, "later")} / 100 SP`);
    assert.equal(await page.getByLabel("Price list").inputValue(), "later");
  });

  it("reads a pasted list: errors by line, questions, namesakes and costs that differ", async () => {
    const page = await site.open("/fleets");
    const list = "USS Defiant\nJean-Luc Picard\nWorf\nPhoton Torpedoes\nKonmell (3)";
    await paste(page, list);
    await sees(page, /Line 5: No card matches.*Did you mean "Konmel"/);
    await page.reload();
    await button(page, "Line 5").click();
    await page.keyboard.type("Konmel (3)");
    assert.equal(await box(page).inputValue(), list.replace("Konmell", "Konmel"));

    const [worf, torpedoes] = ["Line 3", "Line 4"].map((name) => page.getByRole("group", { name }));
    assert.equal(await worf.getByRole("radio", { name: "U.S.S. Defiant" }).isChecked(), true);
    assert.equal(await button(page, "Save and edit").count(), 0);
    await torpedoes.getByRole("radio", { name: "U.S.S. Reliant" }).check();
    await worf.getByRole("radio", { name: "Starter Set" }).check();
    await box(page).pressSequentially("\nEngage");
    await sees(page, /Line 2: Took Jean-Luc Picard \(Federation captain, skill 9/);
    await sees(page, "Line 5: Konmel costs 5 SP here, not 3.");
    await inspect(page, "fleet-import");
    await button(page, "Save and edit").click();
    assert.deepEqual((await storedFleets(page))[0].ships, [
      { ship: ID.defiant, cards: [ID.picard, ID.worf, "3024", ID.konmel, ID.engage] },
    ]);
  });

  it("takes a dropped file of several squads, refuses a large one, and keeps what was typed", async () => {
    const page = await site.open("/fleets");
    await box(page).fill("Miranda Class");
    await drop(page, file("large.txt", "x".repeat(1_000_001)));
    await sees(page, "This is over 1 MB");
    await paste(page, "é".repeat(1_000_001));
    assert.equal(await box(page).inputValue(), "Miranda Class");

    await drop(page, file("all.spacedocksquads", `[${exportSpaceDock(PRESETS.klingon)},${exportSpaceDock(PATROL)}]`));
    await page.getByLabel("Squad (2 in this file)").selectOption({ label: `2. ${PATROL.name}` });
    await region(page, "Fleet as read").getByRole("heading", { name: PATROL.name }).waitFor();
    await button(page, "Bring back the earlier text").click();
    assert.equal(await box(page).inputValue(), "Miranda Class");
  });

  it("imports each export back unchanged, as a new fleet, on plain HTTP", async () => {
    const page = await openPatrol({ origin: `http://${STORE_HOST}:${site.server.port}` });
    await button(page, "Save").click();
    const exported = page.getByLabel("Exported fleet");
    await button(page, "Copy").click();
    await sees(page, "The text is selected");
    assert.equal(await page.evaluate(() => String(getSelection()).trim()), (await exported.inputValue()).trim());

    for (const form of ["Text", "Link"]) {
      await button(page, form).click();
      const text = await exported.inputValue();
      await page.getByRole("link", { name: "All fleets" }).click();
      await box(page).fill(text);
      await button(page, "Save and edit").click();
    }
    await button(page, "Space Dock").click();
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
    assert.match(download.suggestedFilename(), /Pátrol\.spacedock$/);
    await page.goBack();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose a file").click()]);
    await chooser.setFiles(file("patrol.spacedock", readFileSync(await download.path())));
    await button(page, "Bring back the earlier text").waitFor();
    await button(page, "Save and edit").click();
    assert.deepEqual(await storedFleets(page), Array(4).fill(PATROL));
  });

  it("says when a link is cut short", async () => {
    const page = await site.open(`/fleets${new URL(exportLink(PATROL, site.server.url)).hash.slice(0, -9)}`);
    await sees(page, "The link is damaged or cut short");
  });

  it("keeps both versions when two tabs edit one fleet, and undoes a deletion", async () => {
    const first = await openPatrol();
    await button(first, "Save").click();
    const second = await first.context().newPage();
    await second.goto(`${site.server.url}/fleets`);
    await button(second, "Edit").click();
    await first.getByLabel("Fleet name").fill("First");
    await second.waitForFunction(() => Object.values(localStorage).some((json) => json.includes("First")));
    await second.getByLabel("Fleet name").fill("Second");
    await sees(second, "Another tab changed or deleted this fleet");

    await second.goBack();
    await button(savedRows(second).filter({ hasText: "First" }), "Delete").click();
    assert.deepEqual(await savedRows(second).locator("strong").allTextContents(), ["Second"]);
    await button(second, "Undo").click();
    assert.deepEqual(
      await storedFleets(second),
      ["Second", "First"].map((name) => ({ ...PATROL, name })),
    );
  });

  it("leaves another version's record alone, and says when storage is full", async () => {
    const page = await site.open("/fleets");
    await page.evaluate(() => {
      localStorage.setItem("wolf359.fleet.newer", '{"version":2}');
      let filler = "";
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch {}
      }
    });
    await page.reload();
    await sees(page, "This version cannot read 1 saved fleet.");
    await button(page, "Klingon").click();
    await page.getByLabel("Fleet name").fill("No room");
    await sees(page, "the fleet is not saved");
    assert.match(await page.getByLabel("Exported fleet").inputValue(), /^Fleet name: No room/);
    assert.deepEqual(await stored(page), [{ version: 2 }]);
  });

  async function hostTable(settings) {
    const host = site.server.client();
    const { id, invite } = await host.openTable("Host", settings);
    return { id, invite, host, page: await site.open(`/play/${id}`, { token: host.token }) };
  }

  it("takes a pasted fleet into a match, secret from the rival until all are ready", async () => {
    const { id, invite, page } = await hostTable({});
    const guest = site.server.client();
    await guest.takeSeat(id, invite, "Guest");
    const rival = await site.server.track(guest.connect(id));
    const seen = [];
    rival.onChange(() => seen.push(JSON.stringify([rival.view, rival.events])));

    await paste(page, "Fleet name: Ambush\nUSS Voyager\nJean-Luc Picard\nEngage");
    await button(region(page, "Fleet as read"), "Use this fleet").click();
    await button(page, "I’m ready").click();
    await rival.until(({ seats }) => seats[0].ready);
    assert.notEqual(seen.length, 0);
    assert.doesNotMatch(seen.join(), /ambush|voyager|picard/i);

    await rival.send({ type: "chooseFleet", fleet: PRESETS.klingon });
    await rival.ready();
    await rival.until(({ status }) => status === "playing");
    assert.match(JSON.stringify(rival.view.board), /voyager/i);
    await sees(page, "Jean-Luc Picard");
    assert.deepEqual(await storedFleets(page), [
      { name: "Ambush", ships: [{ ship: ID.voyager, cards: [ID.picard, ID.engage] }] },
    ]);
  });

  it("says why a fleet is illegal at a Collective table, and builds the booster ship there", async () => {
    const { id, host, page } = await hostTable({ format: { name: "collective" } });
    const seat = await site.server.track(host.connect(id));
    await seat.until(({ own }) => own?.booster !== undefined);
    const booster = BOOSTERS[seat.view.own.booster];
    const [ship, crew] = ["ship", "crew"].map((type) => booster.cards.filter((card) => card.type === type));
    const named = ship.find(({ unique }) => unique);

    await box(page).fill("Miranda Class");
    await button(page, "Seat a bot").click();
    await page.getByRole("dialog").getByText("Choose a file").waitFor();
    await drop(page, file("bot.txt", "Vor'cha Class"));
    await region(page.getByRole("dialog"), "Fleet as read").waitFor();
    await button(page, "Close").click();
    assert.equal(await box(region(page, "Your fleet")).inputValue(), "Miranda Class");
    await page.reload();
    assert.equal(await box(page).inputValue(), "Miranda Class");

    await box(page).fill("Galaxy Class\n".repeat(4));
    await sees(page, `With no ship from the ${booster.name} booster, the fleet costs 104 SP, 14 over the limit of 90.`);
    assert.equal(await page.getByRole("button", { name: /^Use/ }).count(), 0);
    await box(page).fill("Galaxy Class\n".repeat(3));
    await button(page, "Add the booster ship").click();
    await page.getByRole("button", { name: `Add ${named.name} (` }).click();
    await button(region(page, "Ship 4"), "Add crew").first().click();
    assert.deepEqual((await offered(page)).toSorted(), crew.map(({ name }) => name).toSorted());
    await page.getByRole("dialog").getByRole("button", { name: crew[0].name }).click();
    await button(page, "Use this fleet").click();
    await seat.until(({ own }) => own.fleet !== undefined);
    const { ship: hull, cards } = seat.view.own.fleet.ships[3];
    assert.deepEqual([hull, cards[1]], [named.id, crew[0].id]);
  });
});

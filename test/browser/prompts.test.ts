import assert from "node:assert/strict";
import { PRESETS } from "../../client-stub/connection/index.ts";
import { echoPose } from "../../shared/geometry/echo.ts";
import { placementProblem } from "../../shared/geometry/placement.ts";
import { distanceBetween } from "../../shared/geometry/polygon.ts";
import { CUBE } from "../../shared/protocol/cube.ts";
import { shipById } from "../../shared/protocol/pieces.ts";
import { openPrompt, playUntil } from "../support/server.ts";
import { inspect, withChromium } from "./chromium.ts";
import { button, byDefault, drag, logOf, offers, onScreen, panelFor, preferring } from "./playing.ts";

describe("each kind of prompt, by mouse", function () {
  this.timeout(180_000);
  const site = withChromium();
  let page, players, me;

  async function sitDown(fleet) {
    const match = await site.server.match({ planSeconds: 900, decisionSeconds: 900 }, [fleet, PRESETS.klingon]);
    players = match.players;
    [me] = players;
    page = await site.open(`/play/${match.id}`, { token: match.clients[0].token });
  }

  /** Bots play both seats until the page's seat is asked something that passes the test. */
  async function skipTo(isWanted, bot = byDefault) {
    await playUntil(players, (view) => view.own.seat === 0 && openPrompt(view) && isWanted(view.own.prompt, view), bot);
    assert.equal(me.view.status, "playing", "The match ended before the prompt came.");
    return panelFor(page, me);
  }

  /** The event of this type that the click leads to. */
  async function eventAfter(click, type) {
    const from = me.events.length;
    const find = () => me.events.slice(from).find((event) => event.type === type);
    await click();
    await me.until(find);
    await Promise.all(players.map((each) => each.until(() => each.events.length >= me.events.length)));
    return find();
  }

  it("places, turns and deploys pieces, and sets and revises dials", async () => {
    await sitDown(PRESETS.federation);
    let panel = await skipTo(({ kind }) => kind === "place");
    await button(panel, "Nebula-class wreck").click();
    const besideCube = { x: CUBE.x, y: CUBE.y + 120 };
    await drag(page, me.view.own.prompt.default, besideCube);
    await panel.getByText('it must be more than 4" from the Borg Cube').waitFor();
    assert.ok(await button(panel, "Place here").isDisabled());
    await inspect(page, "placing-illegal");
    await button(panel, "Suggest a place").click();
    await panel.getByText("This place is legal").waitFor();
    const wreck = await eventAfter(() => button(panel, "Place here").click(), "wreckPlaced");
    assert.equal(wreck.wreck, "nebula");

    panel = await skipTo(({ permission }) => permission === "Deployment");
    await button(panel, "Red 3").click();
    const spot = { x: 50, y: 60 };
    await page.mouse.click(...(await onScreen(page, spot)));
    await drag(page, { x: spot.x + 60, y: spot.y }, { x: spot.x, y: spot.y + 200 });
    await inspect(page, "deploying");
    const deployed = await eventAfter(() => button(panel, "Place here").click(), "shipDeployed");
    assert.deepEqual([deployed.ship, deployed.to.heading], ["red-3", 90]);
    assert.ok(distanceBetween(deployed.to, spot) < 3);

    panel = await skipTo(({ kind }) => kind === "plan");
    await button(panel, /^R3/).click();
    await button(panel, /^Bank left 2/).click();
    await panel.getByText("R3: Flies off the table and is lost.").waitFor();
    await button(panel, "Seal dials").click();
    await me.until(({ own }) => own.sealedAnswer?.["red-3"] === "left-bank-2");
    await page.reload();
    await button(panel, /^R3.*Bank left 2/).click();
    await panel.getByText("Your dials are sealed").waitFor();
    await button(panel, /^Bank right 1/).click();
    await button(panel, "Seal the changes").click();
    await me.until(({ own }) => own.sealedAnswer["red-3"] === "right-bank-1");

    await skipTo(({ topic }) => topic === "order");
    const ship = shipById(me.view.board, me.view.own.prompt.options.at(-1).id);
    const revealed = await eventAfter(
      async () => page.mouse.click(...(await onScreen(page, ship))),
      "maneuverRevealed",
    );
    assert.equal(revealed.ship, ship.id);
  });

  it("cloaks, stays cloaked, backs out of an echo and then makes one", async () => {
    await sitDown(PRESETS.romulan);
    const cloaking = preferring(/^Cloak/, byDefault);
    let panel = await skipTo((_, view) => offers(view, /^Cloak/));
    assert.equal((await eventAfter(() => button(panel, "Cloak").click(), "abilityUsed")).ability, "cloak");

    panel = await skipTo(({ kind }) => kind === "shields", cloaking);
    const cloaked = me.view.own.prompt.ships.filter(({ orders }) => orders.includes("stayCloaked"));
    for (const stay of await button(panel, "Stay cloaked").all()) await stay.click();
    await inspect(page, "shields");
    await button(panel, "Seal orders").click();
    await me.until((view) => openPrompt(view)?.kind !== "shields");

    panel = await skipTo((_, view) => offers(view, /^Sensor echo/));
    await logOf(page)
      .getByText(`Red ${cloaked[0].ship.at(-1)} stays cloaked.`)
      .waitFor();
    await button(panel, "Sensor echo").click();
    await button(page, "Back").click();
    await button(page, "Sensor echo").click();
    const { start, lanes, placement } = (await me.until(({ own }) => own.prompt.kind === "echo")).own.prompt;
    const lane = lanes.at(-1);
    await button(page, new RegExp(`${lane.side} ${lane.speed}`, "i")).click();
    await drag(page, echoPose(start, lane), echoPose(start, { ...lane, slide: 90 }));
    await page.getByText("20.0 mm").waitFor();
    const slid = echoPose(start, { ...lane, slide: 20 });
    const isBlocked = placementProblem(placement, slid) !== undefined;
    assert.equal(await button(page, "Echo here").isDisabled(), isBlocked);
    if (isBlocked) await button(page, new RegExp(`${lane.side} ${lane.speed}`, "i")).click();
    await inspect(page, "echo");
    const moved = await eventAfter(() => button(page, "Echo here").click(), "shipMoved");
    assert.deepEqual(moved.to, isBlocked ? echoPose(start, lane) : slid);
  });

  it("attacks with the odds shown, and picks dice after a refresh in mid-attack", async () => {
    await sitDown(PRESETS.federation);
    const locking = preferring(/^Target lock on the Borg Cube/);
    await skipTo(({ kind }, { board }) => kind === "plan" && board.round === 3, locking);
    await button(page, /^Straight 1/).click();
    await button(page, "No more hints").click();
    await inspect(page, "planning");

    let panel = await skipTo(
      ({ topic, ship }, { board }) =>
        topic === "attack" && shipById(board, ship).lock === "cube" && shipById(board, ship).criticals.length === 0,
      locking,
    );
    const odds = await panel.getByText(/spending the lock/).textContent();
    await inspect(page, "attack");
    const roll = await eventAfter(() => button(panel, /^Primary weapon/).click(), "diceRolled");

    assert.ok(odds.includes(`${roll.faces.length} dice against`), odds);

    panel = await skipTo((_, view) => offers(view, /^Spend the target lock/), locking);
    await button(panel, "Spend the target lock").click();
    await me.until(({ own }) => own.prompt.kind === "dice");
    const shownDice = () => page.getByRole("group", { name: "Attack dice" }).ariaSnapshot();
    const before = await shownDice();
    await page.reload();
    panel = await panelFor(page, me);
    assert.equal(await shownDice(), before);

    const dice = await panel.getByRole("group", { name: "Dice to pick from" }).getByRole("button").all();
    for (const [index, die] of dice.entries()) {
      if (me.view.own.prompt.default.includes(index) !== (index === 0)) await die.click();
    }
    await inspect(page, "dice");
    const reroll = await eventAfter(() => button(panel, "Choose 1 die").click(), "diceRolled");
    assert.deepEqual([reroll.reason, reroll.faces.length], ["reroll", 1]);
  });
});

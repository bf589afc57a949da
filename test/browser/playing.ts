import assert from "node:assert/strict";
import { ensign } from "../../server/bots/ensign.ts";

export const button = (scope, name) => scope.getByRole("button", { name });
export const decision = (page) => page.getByRole("region", { name: "Your decision" });
export const logOf = (page) => page.getByRole("region", { name: "Log" });
export const resultOn = (page) => page.getByRole("region", { name: "Result" });

/** The decision panel, once the page has caught up with this connection to the same seat. */
export async function panelFor(page, connection) {
  const panel = page.locator(`[data-prompt="${connection.view.own.prompt.id}"]`);
  await panel.waitFor();
  return panel;
}

/** Where a point of the table is in the window. */
export function onScreen(page, { x, y }) {
  return page.locator(".board .table").evaluate(
    (table, point) => {
      const onPage = new DOMPoint(point.x, point.y).matrixTransform(table.getScreenCTM());
      return [onPage.x, onPage.y];
    },
    { x, y },
  );
}

export async function drag(page, from, to) {
  const [start, end] = [await onScreen(page, from), await onScreen(page, to)];
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end, { steps: 3 });
  await page.mouse.up();
}

/** Moves each finger from its point of the window in `from` to its point in `to`. */
export async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, fingers) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
  await touch("touchStart", from);
  await touch("touchMove", to);
  await touch("touchEnd", []);
}

function glanceAtTable() {
  return {
    heading: document.querySelector("h1")?.textContent,
    isAtTable: document.querySelector(".match") !== null,
    isOver: document.querySelector(".result") !== null,
    prompt: document.querySelector<HTMLElement>(".decision.mine")?.dataset.prompt,
  };
}

/** Takes the main button or first option of each decision, until a page has this heading or the match ends. */
export async function playThroughPages(pages, { until = "", press = (target) => target.click() } = {}) {
  for (const page of pages) await page.locator(".match").waitFor();
  for (;;) {
    for (const page of pages) {
      const { heading, isAtTable, isOver, prompt } = await page.evaluate(glanceAtTable);
      assert.ok(isAtTable, `The page left the table: ${heading}`);
      if (isOver || heading === until) return;
      if (!prompt) continue;
      const panel = page.locator(`.mine[data-prompt="${prompt}"]`);
      // No die is suggested for a reroll when all of them score.
      if (await panel.locator(".dice-picker ~ .row .primary:disabled").count())
        await press(panel.locator(".dice-picker button:enabled").first());
      await press(panel.locator(".primary:enabled, .options button").first());
      await panel.waitFor({ state: "detached" });
      break;
    }
  }
}

/** A bot that plays the same way every time: straight ahead, in line abreast. */
export const byDefault = (_board, prompt) => prompt.default;

/** Plays as `bot`, but takes an option with this label whenever it is offered. */
export function preferring(label, bot = ensign) {
  return (board, prompt, random) =>
    prompt.options?.find((option) => label.test(option.label))?.id ?? bot(board, prompt, random);
}

export function offers({ own }, label) {
  return own?.prompt?.options?.some((option) => label.test(option.label));
}

import assert from "node:assert/strict";
import { ensign } from "../../server/bots/ensign.ts";
import { TABLE_SIDE } from "../../shared/geometry/base.ts";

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
export function onScreen(page, { x, y } = { x: TABLE_SIDE / 2, y: TABLE_SIDE / 2 }) {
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

/** Takes the main button or first option of each decision on these pages, until `isDone` passes or the match ends. */
export async function playThroughPages(pages, isDone = async () => false, press = (target) => target.click()) {
  while (!(await isDone())) {
    for (const page of pages) {
      const { isOver, hasFailed, prompt } = await page.evaluate(() => ({
        hasFailed: document.querySelector(".narrow") !== null,
        isOver: document.querySelector(".result") !== null,
        prompt: document.querySelector<HTMLElement>(".decision.mine")?.dataset.prompt,
      }));
      assert.ok(!hasFailed, "The page left the table.");
      if (isOver) return;
      if (!prompt) continue;
      const panel = page.locator(`.mine[data-prompt="${prompt}"]`);
      await press(panel.locator(".primary:enabled, .options button").first());
      await panel.waitFor({ state: "detached" });
      break;
    }
  }
}

export function reached(page, heading) {
  return () => page.getByRole("heading", { name: heading, level: 1 }).isVisible();
}

/** Plays as the ensign, but takes an option with one of these labels whenever it is offered. */
export function preferring(label) {
  return (board, prompt, random) =>
    prompt.options?.find((option) => label.test(option.label))?.id ?? ensign(board, prompt, random);
}

export function offers({ own }, label) {
  return own?.prompt?.options?.some((option) => label.test(option.label));
}

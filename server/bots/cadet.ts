import type { DialEntry } from "../../shared/catalog/types.ts";
import type { ManeuverId } from "../../shared/geometry/maneuver.ts";
import type { Board, Ship } from "../../shared/protocol/board.ts";
import { shipById } from "../../shared/protocol/pieces.ts";
import { type Answer, PASS, type PlacePrompt, type Prompt, piecesOf } from "../../shared/protocol/prompts.ts";
import { type Random, pick } from "./bot.ts";
import { placeSomewhere } from "./placing.ts";
import { baseAfter, canStayOn, printedDial } from "./staying-on.ts";

/** Any maneuver that stays on the table, and if possible one that does not doom the next. */
function anySafeManeuver(ship: Ship, dial: readonly DialEntry[], random: Random): DialEntry {
  // Damage can take maneuvers off the dial for good, so the one on offer is a better guide than the printed one.
  const ahead = dial.length > 2 ? dial : printedDial(ship);
  for (const roundsAhead of ship.effects.length > 0 ? [3, 1, 0] : [1, 0]) {
    for (let untried = dial; untried.length > 0;) {
      const entry = pick(untried, random);
      if (canStayOn(baseAfter(ship, entry), ahead, roundsAhead)) return entry;
      untried = untried.filter((other) => other !== entry);
    }
  }
  return pick(dial, random);
}

function anyPlace(prompt: PlacePrompt, random: Random): Answer {
  const piece = pick(piecesOf(prompt), random);
  const { west, east, south, north } = piece.area;
  const between = (least: number, most: number): number => least + random() * (most - least);
  // A ship that started facing an edge could not stay on the table.
  return placeSomewhere(prompt, piece, () => ({
    x: between(west + 25, east - 25),
    y: between(south + 100, north - 100),
    heading: between(-30, 30),
  }));
}

/** Any legal choice that stays on the table. */
export function cadet(board: Readonly<Board>, prompt: Prompt, random: Random): Answer {
  switch (prompt.kind) {
    case "choice": {
      if (prompt.topic !== "maneuver") return pick(prompt.options, random).id;
      const dial = prompt.options.flatMap(({ id }) =>
        id === PASS ? [] : [{ maneuver: id as ManeuverId, color: "white" as const }],
      );
      return anySafeManeuver(shipById(board, prompt.ship), dial, random).maneuver;
    }
    case "plan": {
      const dials = { ...prompt.default };
      for (const { ship, dial } of prompt.ships)
        dials[ship] = anySafeManeuver(shipById(board, ship), dial, random).maneuver;
      return dials;
    }
    case "shields":
      return Object.fromEntries(prompt.ships.map(({ ship, orders }) => [ship, pick(orders, random)]));
    case "place":
      return anyPlace(prompt, random);
    case "echo":
      return pick(prompt.lanes, random);
    case "dice": {
      const surely = pick(prompt.selectable, random);
      return prompt.selectable.filter((die) => die === surely || random() < 0.5).slice(0, prompt.most);
    }
  }
}

import { TABLE_SIDE } from "../../shared/geometry/base.ts";
import type { ManeuverId } from "../../shared/geometry/maneuver.ts";
import { measure } from "../../shared/geometry/measure.ts";
import { distanceBetween } from "../../shared/geometry/polygon.ts";
import type { Board, Ship } from "../../shared/protocol/board.ts";
import { CUBE, volleyAgainst } from "../../shared/protocol/cube.ts";
import { shipById, shipsInPlay } from "../../shared/protocol/pieces.ts";
import {
  type Answer,
  type ChoicePrompt,
  PASS,
  type PlacePrompt,
  type Prompt,
  piecesOf,
} from "../../shared/protocol/prompts.ts";
import { type Random, best, pick } from "./bot.ts";
import { planCourses } from "./ensign-helm.ts";
import { shotValue } from "./odds.ts";
import { placeSomewhere } from "./placing.ts";

function drawsFire(board: Board, ship: Ship): boolean {
  const ships = shipsInPlay(board);
  const { distance } = measure(CUBE, ship);
  return ships.filter((other) => measure(CUBE, other).distance < distance).length < volleyAgainst(ships.length).targets;
}

/** Roughly what each action is worth now, in points. Whatever is not listed is worth less than no action. */
function actionValues(board: Board, ship: Ship): Record<string, number> {
  const tokenGain = shotValue(ship, ship, true) - shotValue(ship, ship, false);
  const threatened = Number(drawsFire(board, ship));
  return {
    battleStations: tokenGain + 0.3 * threatened + 0.05,
    [`targetLock:${CUBE.id}`]: Math.max(tokenGain * 1.1, 0.5),
    evade: 0.7 * threatened + 0.01,
    // A cloak is worth a Hit and a half, but exposes the hull.
    cloak: threatened * (ship.shields <= 1 ? 1.2 : 0.6),
    ejectCore: measure(CUBE, ship).range <= 2 ? 1.5 : 0.4,
    "repair:consoleFire": 1.3,
    "repair:weaponsMalfunction": 0.6,
    "repair:damagedSensorArray": 0.5,
    "repair:structuralDamage": 0.2,
    "regenerate:faceDown": tokenGain > 0 ? -1 : 1,
    [PASS]: 0.001,
  };
}

/** The lock goes first, since Battle Stations can then convert what the reroll brings. */
function tokenValues(board: Board, ship: Ship): Record<string, number> {
  const hasMiss = board.attacks
    .at(-1)
    ?.attackDice.some(
      ({ face, rerolled }) => !rerolled && (face === "blank" || (face === "battleStations" && !ship.battleStations)),
    );
  return { spendLock: hasMiss ? 3 : -1, spendBattleStations: 2, spendEvade: 1 };
}

/** A maneuver that a card offers is weighed as a planned one would be. */
function steer(board: Board, { id, seat, ship, options, default: usual }: ChoicePrompt): string {
  const dial = options.flatMap((option) =>
    option.id === PASS ? [] : [{ maneuver: option.id as ManeuverId, color: "white" as const }],
  );
  return planCourses(board, { id, seat, kind: "plan", text: "", ships: [{ ship, dial }], default: {} })[ship] ?? usual;
}

function chooseOption(board: Board, prompt: ChoicePrompt): string {
  const { topic, options } = prompt;
  if (topic === "order") return best(options, ({ id }) => -distanceBetween(shipById(board, id), CUBE)).id;
  if (topic === "maneuver" && shipById(board, prompt.ship).seat === prompt.seat) return steer(board, prompt);
  if (topic !== "action" && topic !== "ability") {
    return options.some(({ hint }) => hint !== undefined) ? best(options, ({ hint = 0 }) => hint).id : prompt.default;
  }
  const ship = shipById(board, prompt.ship);
  const values = { ...tokenValues(board, ship), ...actionValues(board, ship) };
  // A card that grants an action has that action's id after its own.
  const granted = (id: string): number => values[id.slice(id.indexOf(":") + 1)] ?? 0;
  return best(options, ({ id, hint = -1 }) => values[id] ?? hint + granted(id)).id;
}

function placePiece(board: Board, prompt: PlacePrompt, random: Random): Answer {
  const piece = pick(piecesOf(prompt), random);
  const isShip = board.ships.some(({ id }) => id === piece.id);
  // Ships start at the front of their area, near the middle. Wrecks go broadside on, where they may stop a shot.
  return placeSomewhere(prompt, piece, () => ({
    x: isShip ? prompt.default.x : 200 + random() * 500,
    y: TABLE_SIDE / 2 + (random() - 0.5) * (isShip ? 450 : 800),
    heading: isShip ? 0 : 90,
  }));
}

/** Closes on the Cube, keeps it in arc, stays on the table, and spends tokens where they count. */
export function ensign(board: Readonly<Board>, prompt: Prompt, random: Random): Answer {
  switch (prompt.kind) {
    case "choice":
      return chooseOption(board, prompt);
    case "plan":
      return planCourses(board, prompt);
    case "place":
      return placePiece(board, prompt, random);
    case "shields":
    case "echo":
    case "dice":
      return prompt.default;
  }
}

import { measure, measureInArc } from "../../../shared/geometry/measure.ts";
import { lineOfSight } from "../../../shared/geometry/obstruction.ts";
import type { Board, Ship } from "../../../shared/protocol/board.ts";
import { CUBE, volleyAgainst } from "../../../shared/protocol/cube.ts";
import { shipById, shipsInPlay } from "../../../shared/protocol/pieces.ts";
import type { PlanPrompt } from "../../../shared/protocol/prompts.ts";
import { wrecksOn } from "../../content/wolf-359/volley.ts";
import { LOSS_OF_SHIP, flyLeg, planCourses } from "../ensign-helm.ts";
import { shotValue } from "../odds.ts";
import { flyable, printedDial } from "../staying-on.ts";
import { type Dials, afterActivation } from "./imagine.ts";
import { Outlook } from "./outlook.ts";
import { harmTo } from "./stakes.ts";

const CANDIDATES = 5;
// A rival's maneuver is only a guess, so its points count for less.
const RIVALS_WEIGHT = 0.5;
const LOSS_OF_ACTIONS = 0.7;

/** Rivals are expected to fly as an ensign would. */
function rivalsDials(board: Board, prompt: PlanPrompt): Dials {
  const rivals = Map.groupBy(shipsInPlay(board), ({ seat }) => seat);
  rivals.delete(prompt.seat);
  const plans = rivals.entries().map(([seat, fleet]) => {
    const ships = fleet.map((ship) => ({
      ship: ship.id,
      dial: flyable(printedDial(ship), ship.auxiliaryPower),
    }));
    return planCourses(board, { ...prompt, seat, ships });
  });
  return Object.assign({}, ...plans) as Dials;
}

function fleetFire(board: Board, fleet: readonly Ship[]): number {
  const shots = fleet.map((ship) => {
    const line = measureInArc(ship, ship.arc, CUBE);
    if (!line) return 0;
    return shotValue(
      ship,
      ship,
      ship.battleStations > 0 || ship.lock === CUBE.id,
      !!lineOfSight(line, board.obstacles).blocker,
    );
  });
  const coordinated = shots.every((points) => points > 0) ? shots.length : 0;
  return shots.reduce((sum, points) => sum + points, coordinated);
}

/** What the Combat Phase should do for this seat's lead, by the exact odds. */
function combatWorth(board: Board, seat: number, roundsLeft: number): number {
  const ships = shipsInPlay(board);
  const { targets, dice } = volleyAgainst(ships.length);
  const weightOf = (owner: number): number => (owner === seat ? 1 : -RIVALS_WEIGHT / (board.sides.length - 1));
  let worth = 0;
  for (const [owner, fleet] of Map.groupBy(ships, (ship) => ship.seat))
    worth += weightOf(owner) * fleetFire(board, fleet);
  const nearest = ships
    .map((ship) => ({ ship, line: measure(CUBE, ship) }))
    .sort((a, b) => a.line.distance - b.line.distance);
  let wrecks = wrecksOn(board);
  for (const { ship, line } of nearest.slice(0, targets)) {
    const { blocker } = lineOfSight(line, wrecks);
    if (blocker) wrecks = wrecks.filter((wreck) => wreck !== blocker);
    else worth -= weightOf(ship.seat) * harmTo(board, ship, line.range, dice, roundsLeft);
  }
  return worth;
}

/** Starts from an ensign's plan, and tries each ship's likeliest maneuvers in turn through the real rules. */
export function planFleet(board: Board, prompt: PlanPrompt, roundsLeft: number): Dials {
  const rivals = rivalsDials(board, prompt);
  let dials = planCourses(board, prompt);
  const expected = afterActivation(board, { ...rivals, ...dials });
  const fleet = prompt.ships.map(({ ship: id, dial }) => {
    const ship = shipById(board, id);
    return { ship, dial, outlook: new Outlook(expected, ship, roundsLeft) };
  });
  const worthOf = (moved: Board): number => {
    return fleet.reduce(
      (sum, { ship, outlook }) => {
        const end = shipById(moved, ship.id);
        if (end.status === "destroyed") return sum - LOSS_OF_SHIP;
        return sum + outlook.after({ end, power: end.auxiliaryPower }) - LOSS_OF_ACTIONS * Number(end.turn.stopped);
      },
      combatWorth(moved, prompt.seat, roundsLeft),
    );
  };

  const shortlists = fleet.map(({ ship, dial, outlook }) => {
    const ranked = dial.map((entry) => {
      const leg = flyLeg(board, ship, { end: ship, power: ship.auxiliaryPower }, entry, [CUBE]);
      return { maneuver: entry.maneuver, worth: outlook.worthOf(leg, 0) + outlook.after(leg) };
    });
    return ranked
      .sort((a, b) => b.worth - a.worth)
      .slice(0, CANDIDATES)
      .map(({ maneuver }) => ({ [ship.id]: maneuver }));
  });
  let bestWorth = worthOf(expected);
  const favourites = Object.assign({}, ...shortlists.map(([first]) => first)) as Dials;
  for (const change of [favourites, ...shortlists.flat()]) {
    const plan = { ...dials, ...change };
    const worth = worthOf(afterActivation(board, { ...rivals, ...plan }));
    if (worth > bestWorth) [dials, bestWorth] = [plan, worth];
  }
  return dials;
}

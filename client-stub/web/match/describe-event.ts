import { maneuverById } from "../../../shared/geometry/maneuver.ts";
import type { Damage } from "../../../shared/odds/dice.ts";
import type { EndReason } from "../../../shared/protocol/board.ts";
import { DAMAGE_DECK, damageCardFacts } from "../../../shared/protocol/damage-deck.ts";
import type {
  DestructionCause,
  EventOf,
  HazardOutcome,
  MatchEvent,
  RollReason,
} from "../../../shared/protocol/events.ts";
import type { ShieldOrder } from "../../../shared/protocol/prompts.ts";
import type { Ruling } from "../board/drawing.tsx";
import { shotText } from "../board/rulings.ts";
import { count, diceCount, listOf } from "../ui/words.ts";
import { phaseTitle } from "./phases.ts";
import { type ShownMatch, playerLabel, shortName } from "./shown-match.ts";

const ROLLS: Readonly<Record<RollReason, string>> = {
  attack: "rolls to attack",
  defense: "rolls to defend",
  reroll: "rerolls",
  obstacle: "rolls for the collision",
  damageCard: "rolls for a damage card",
  ability: "rolls for a card",
  rollOff: "rolls to break the draw",
};

const HAZARDS: Readonly<Record<HazardOutcome, string>> = {
  untriggered: ", without setting it off",
  nullified: ", and nullifies it",
  overcome: ", and overcomes it",
  lasts: ", whose effect lasts",
  discarded: ", which is then spent",
  stays: "",
};

const LOSSES: Readonly<Record<DestructionCause, string>> = {
  attack: "is destroyed",
  obstacle: "is destroyed in the collision",
  damageCard: "is destroyed by its damage",
  effect: "is destroyed by a card",
  fled: "flies off the table and is lost",
  conceded: "withdraws",
};

const SHIELD_ORDERS: Readonly<Record<ShieldOrder, string>> = {
  raise: "raises shields",
  stayCloaked: "stays cloaked",
  leaveDown: "leaves its shields down",
};

export const END_REASONS: Readonly<Record<EndReason, string>> = {
  time: "Time ran out.",
  noShips: "The Cube destroyed every ship.",
  concession: "Every rival conceded.",
};

export function damageText({ hits, crits }: Damage): string {
  return listOf([hits > 0 ? count(hits, "Hit") : "", crits > 0 ? count(crits, "Critical") : ""].filter(Boolean));
}

function describeCubeShot(event: EventOf<"cubeFired">, target: string, { events }: ShownMatch): string {
  switch (event.outcome) {
    case "rolled":
      return `the Cube fires ${diceCount(event.dice)} at ${target}, Range ${event.range}.`;
    case "cancelled":
      return `the Cube’s attack on ${target} is cancelled.`;
    case "blocked": {
      const wreck = events.filter((each) => each.type === "wreckPlaced").find((each) => each.wreck === event.wreck);
      return `${wreck?.name ?? "A wreck"} takes the Cube’s shot at ${target} and is destroyed.`;
    }
  }
}

/** One sentence for the log. Any dice are drawn after it. */
export function describeEvent(event: MatchEvent, match: ShownMatch): string {
  const name = (id: string): string => shortName(match.board, id);
  const names = (ids: readonly string[]): string => listOf(ids.map(name));
  const ship = "ship" in event && event.ship ? name(event.ship) : "";
  const player = "seat" in event && event.seat !== null ? playerLabel(match, event.seat) : "";
  switch (event.type) {
    case "phaseStarted":
      return phaseTitle(event);
    case "lotDrawn":
      return `Lots among ${names(event.among)}: ${name(event.chosen)} ${event.reason === "initiative" ? "ranks first for initiative" : "counts as nearer to the Cube"}.`;
    case "diceRolled":
      return `${ship || player} ${ROLLS[event.reason]}`;
    case "wreckPlaced":
      return `${player} places ${event.name}.`;
    case "shipDeployed":
      return `${ship} deploys.`;
    case "maneuverRevealed":
      return `${ship} reveals ${maneuverById(event.maneuver).label} (${event.color}).`;
    case "maneuverReplaced":
      return `${ship} flies ${maneuverById(event.maneuver).label} (${event.color}) instead.`;
    case "shipMoved":
      return `${ship} ${event.maneuver ? "moves" : "shifts position"}${event.bumped.length > 0 ? ` and bumps ${names(event.bumped)}` : ""}.`;
    case "auxiliaryPowerChanged":
      return `${ship} now has ${count(event.tokens, "auxiliary power token")}.`;
    case "hazardMet":
      return `${ship} ${Object.hasOwn(DAMAGE_DECK, event.hazard) ? "faces" : "runs into"} ${event.name}${HAZARDS[event.outcome]}.`;
    case "abilityUsed":
      return `${ship}${event.isAction ? "’s action" : ""}: ${event.label}.`;
    case "attackDeclared":
      return `${ship} fires: ${event.weapon}, ${shotText(event.range, event.obstructed)}.`;
    case "diceChanged":
      return `the ${event.pool === "attackDice" ? "attack" : "defense"} dice now show`;
    case "attackResolved":
      return event.hits + event.crits > 0
        ? `${name(event.attacker)} lands ${damageText(event)} on ${name(event.defender)}.`
        : `${name(event.attacker)} misses ${name(event.defender)}.`;
    case "shieldsLost":
      return `${ship} loses ${count(event.count, "shield")}.`;
    case "damageCardDealt":
      return `${ship} takes ${event.card ? `a face-up card: ${damageCardFacts(event.card).name}` : "a face-down damage card"}.`;
    case "damageCardTurnedDown":
      return `${ship} turns ${damageCardFacts(event.card).name} face down.`;
    case "criticalStruck":
      return `${damageCardFacts(event.card).name} takes effect on ${ship}.`;
    case "cardDiscarded":
      return `${ship} discards ${event.name}.`;
    case "damageTaken":
      return `${ship} suffers ${damageText(event)}${event.by && event.cause !== "attack" ? ` from ${name(event.by)}` : ""}.`;
    case "effect":
      return `${ship} ${event.text}.`;
    case "shieldsOrdered":
      return `${ship} ${SHIELD_ORDERS[event.order]}.`;
    case "shipDestroyed":
      return `${ship} ${LOSSES[event.cause]}.`;
    case "volleyDeclared":
      return `the Cube takes aim at ${names(event.targets)}.`;
    case "cubeFired":
      return describeCubeShot(event, ship, match);
    case "cubeDamaged":
      return `${ship} scores ${event.points}${event.cause === "coordinated" ? " for the Coordinated Attack" : ""}.`;
    case "timeExpired":
      return "Time is up. This round is the last.";
    case "seatConceded":
      return `${player} concedes.`;
    case "matchEnded":
      return `${END_REASONS[event.reason]} ${playerLabel(match, event.winner)} wins. Scores: ${event.scores.join(" to ")}.`;
    case "timedOut":
      return `${player} ran out of time, so a bot decides.`;
    case "seatAway":
      return `${player} is away. A bot plays until they are back.`;
    case "seatBack":
      return `${player} is back.`;
    case "clockPaused":
      return "the players agree to pause.";
    case "clockResumed":
      return `${event.seat === null ? "The organizer" : player} resumes the match.`;
    case "stepRestarted":
      return "the server’s rules were updated, so this step starts again with the same dice.";
  }
}

/** The line along which an event's range and obstruction were ruled, if it has one. */
export function rulingIn(event: MatchEvent): Ruling | undefined {
  if (!("line" in event)) return undefined;
  return {
    line: event.line,
    text: "range" in event ? shotText(event.range, "obstructed" in event && event.obstructed) : "Blocked",
  };
}

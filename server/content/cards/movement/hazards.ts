import { tell } from "../../../rules/cards/card-changes.ts";
import type { Flow } from "../../../rules/game.ts";
import { defendsAgainst, isObstacleTo, rollHazardDefense } from "../../../rules/obstacles.ts";
import type { Harm } from "../../../rules/timing/moments.ts";
import type { Context, Source } from "../../../rules/timing/source.ts";
import { does, when, worth } from "../vocabulary/clauses.ts";
import { payWith } from "../vocabulary/costs.ts";
import { type Part, card, may, modifies, must } from "../vocabulary/declare.ts";
import { POINTS_PER_DAMAGE } from "../vocabulary/hints.ts";
import { thisCard } from "../vocabulary/ships.ts";
import { ownDice } from "../vocabulary/standing-dice.ts";

const hasShields = ({ ship }: Context<unknown>): boolean => ship.shields > 0;

function defendsAgainstMines(holds = (_context: Context<unknown>): boolean => true): Part {
  return modifies(
    "defendsAgainstHazard",
    (does, context) => does || (context.moment.kind === "minefield" && holds(context)),
  );
}

/** The damage is from a minefield or obstacle, and the ship has had no defense against it yet. */
function isUndefended({ game, ship, moment }: Context<Harm>): boolean {
  const token = game.board.obstacles.find(({ id }) => id === moment.hazard);
  return !!token && !defendsAgainst(game, ship, isObstacleTo(game, ship, token) ? "obstacle" : "minefield");
}

function* deflect(context: Context<Harm>): Flow {
  const { game, ship, moment } = context;
  if (moment.hits > 0) {
    moment.hits--;
    tell(game, ship, "cancels 1 Hit");
  }
  if (isUndefended(context)) Object.assign(moment, yield* rollHazardDefense(game, ship, moment));
}

export const hazardCards: readonly Source[] = [
  // Interceptor 5
  card(
    "interceptor_5_71445",
    modifies("mindsOverlaps", () => false),
    must(
      "hazardMet",
      when(({ moment }) => moment.kind === "obstacle"),
      does(({ moment }) => {
        moment.nullified = true;
      }),
    ),
    defendsAgainstMines(),
  ),
  // Ilia
  card(
    "ilia_71523",
    must(
      "overlapped",
      when(({ moment }) => moment.losesAction),
      does(({ moment }) => {
        moment.losesAction = false;
      }),
    ),
  ),
  // Gul Damar. Nothing here fires a secondary weapon at a player's ship.
  card(
    "gul_damar_3rd_wing_attack_ship",
    modifies("hazardDice", (dice, { moment }) => (moment.kind === "minefield" ? dice - 2 : dice)),
  ),
  // Navigational Deflector
  card(
    "navigational_deflector_71276",
    may(
      "sufferDamage",
      when((context) => context.moment.hits > 0 || (context.moment.crits > 0 && isUndefended(context))),
      { pay: (context) => payWith(context, context.moment.hazard ? "disable" : "discard", [thisCard(context)]) },
      does(deflect),
      worth(POINTS_PER_DAMAGE - 0.3),
    ),
  ),
  // Multi-adaptive Shields
  card(
    "mutli_adaptive_shields_71509",
    ownDice("defenseDice", 1, hasShields, ({ moment }) => !moment.weapon.noDefense),
    modifies("hazardDefenseDice", (dice, context) => dice + Number(hasShields(context))),
    modifies("scanPenalty", (penalty, context) => (hasShields(context) ? 0 : penalty), { overrides: true }),
    defendsAgainstMines(hasShields),
  ),
].flat();

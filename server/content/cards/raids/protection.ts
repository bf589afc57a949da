import { UPGRADE_TYPES } from "../../../../shared/catalog/types.ts";
import type { CardAboard, Copy } from "../../../../shared/protocol/board.ts";
import { chooseCard } from "../../../rules/ask.ts";
import { tell } from "../../../rules/cards/card-changes.ts";
import type { Flow } from "../../../rules/game.ts";
import type { CardLoss, Origin } from "../../../rules/timing/moments.ts";
import { isCard } from "../../../rules/timing/offers.ts";
import type { Aimed, Context, Source } from "../../../rules/timing/source.ts";
import { type Clause, all, does, when, worth } from "../vocabulary/clauses.ts";
import { discardThis, payWith, spendDrones } from "../vocabulary/costs.ts";
import { type Part, action, card, may, must } from "../vocabulary/declare.ts";
import { diceHint } from "../vocabulary/hints.ts";
import { dearestFirst, lossValue } from "../vocabulary/raids.ts";
import { changeDice } from "../vocabulary/round-dice.ts";
import { isEnemy, isOfFaction, thisCard } from "../vocabulary/ships.ts";
import { ownDice } from "../vocabulary/standing-dice.ts";
import { rollFor } from "./roll.ts";

type Losing = Context<CardLoss>;
type Price = "disable" | "discard";
type Covers = (card: CardAboard, context: Losing) => boolean;

/** What a protector's own loss is reckoned at. Its printed cost will not do, as it may be face down. */
const PRICE_HINT = { disable: 0.45, discard: 0.7 };

const isCrew = ({ type }: CardAboard): boolean => type === "crew";
const isCrewOrCaptain = ({ type }: CardAboard): boolean => type === "crew" || type === "captain";
const isUpgrade = (copy: Copy): boolean => isCard(copy) && UPGRADE_TYPES.some((type) => type === copy.type);
const isByEnemy = ({ ship, moment }: Context<{ readonly by: Origin }>): boolean => isEnemy(ship, moment.by.ship);

function spare({ game, ship, moment }: Losing, saved: readonly CardAboard[]): void {
  moment.cards = moment.cards.filter((each) => !saved.includes(each));
  for (const { name } of saved) tell(game, ship, `keeps ${name}`);
}

/** A card cannot pay with a loss that it is about to suffer anyway. */
function savable(context: Losing, price: CardLoss["change"], covers: Covers): CardAboard[] {
  const { cards, change } = context.moment;
  if (change === "steal" || (change === price && cards.includes(thisCard(context)))) return [];
  return dearestFirst(cards.filter((each) => each !== context.copy && covers(each, context)));
}

/** The card may be disabled or discarded to save one other, and can be saved from that in its turn. */
function protects(covers: Covers, price: Price | "likewise", ...clauses: Clause[]): Part {
  const priceIn = ({ moment }: Losing): Price =>
    price === "likewise" ? (moment.change === "disable" ? "disable" : "discard") : price;
  const aimedAt = ({ moment, target }: Aimed<CardLoss>): CardAboard[] =>
    moment.cards.filter(({ id }) => id === target).slice(0, 1);
  const protection: Clause<CardLoss> = {
    targets: (context) =>
      savable(context, priceIn(context), covers).map(({ id, name }) => ({
        id,
        label: `(${priceIn(context)} to save ${name} from being ${context.moment.change === "disable" ? "disabled" : "discarded"})`,
      })),
    hint: (context) =>
      aimedAt(context).reduce(
        (sum, each) => sum + lossValue(each, context.moment.change),
        -PRICE_HINT[priceIn(context)],
      ),
    pay: (context) => payWith(context, priceIn(context), [thisCard(context)]),
    resolve: (use) => spare(use, aimedAt(use)),
  };
  return may("losingCards", protection, ...clauses);
}

/** The card must take another's place in a discard, which is still the doing of whoever caused it. */
function takesDiscard(covers: Covers): Part {
  return must(
    "losingCards",
    when((context) => context.moment.change === "discard" && savable(context, "discard", covers).length > 0),
    // For when it is face down, and so optional.
    worth(0.5),
    does(function* (use): Flow {
      const saved = yield* chooseCard(use.ship, savable(use, "discard", covers), "save which card?");
      if (!saved) return;
      spare(use, [saved]);
      use.moment.cards.push(thisCard(use));
    }),
  );
}

function isEnemyCrewAtWork(context: Losing): boolean {
  const { cards, change, by } = context.moment;
  return change !== "steal" && isByEnemy(context) && isCard(by.copy) && isCrew(by.copy) && cards.some(isUpgrade);
}

function* fightOff(context: Losing): Flow {
  if ((yield* rollFor(context, "defense", 2)).evade === 0) return;
  spare(context, context.moment.cards);
  context.moment.repelled = "everything";
}

function* rollToStayEnabled(context: Losing): Flow {
  for (const crew of context.moment.cards.filter(isCrew)) {
    if ((yield* rollFor(context, "defense", 1)).battleStations > 0) spare(context, [crew]);
  }
}

function otherUpgrades({ moment, copy }: Losing): CardAboard[] {
  return moment.cards.filter((each) => each !== copy && isUpgrade(each));
}

const shieldsUpgrades: Clause<CardLoss> = all(
  when((context) => isByEnemy(context) && otherUpgrades(context).length > 0),
  worth((context) => otherUpgrades(context).reduce((sum, each) => sum + lossValue(each, context.moment.change), 0)),
  does((use) => {
    spare(use, otherUpgrades(use));
    use.moment.repelled = "upgrades";
  }),
);

function gatherFallen(context: Losing): void {
  thisCard(context).tokens += context.moment.cards.filter(isCrew).length;
}

function avenge(context: Context<unknown>): void {
  const bosus = thisCard(context);
  // If something has saved him, he does not count.
  const dice = bosus.tokens + Number(bosus.state === "discarded");
  bosus.tokens = 0;
  changeDice(context, context.ship, "attackDice", dice, { primaryOnly: true });
}

/** Compulsory abilities resolve in this order, so those that cost nothing come first. */
export const protectionCards: readonly Source[] = [
  // Kira Nerys, Stex
  card(["2030", "3075"], must("losingCards", when(isEnemyCrewAtWork), does(fightOff))),
  // Liviana Charvanek
  card(
    "liviana_charvanek_i_r_w_vorta_vor",
    must(
      "losingCards",
      when(({ moment }) => moment.change === "disable" && moment.cards.some(isCrew)),
      does(rollToStayEnabled),
    ),
  ),
  // Amat'Igan
  card(
    "amat_igan_71524",
    ownDice("defenseDice", 1),
    takesDiscard((each, context) => isCrew(each) && isByEnemy(context) && isUpgrade(context.moment.by.copy)),
  ),
  // Shroud
  card(
    "shroud_71279",
    takesDiscard((each) => isCrew(each) && isOfFaction(each, "dominion")),
  ),
  // Weyoun
  card("2034", protects(isCrew, "disable")),
  // Li Nalas
  card("li_nalas_op6prize", protects(isCrewOrCaptain, "likewise")),
  // Centurion
  card("centurion_71278", protects(isCrewOrCaptain, "discard")),
  // Goval
  card("goval_71522", protects(isCrew, "discard", spendDrones(1, { ifBorgCaptain: true }))),
  // Emergency Medical Hologram
  card(
    ["emergency_medical_hologram_71276", "emergency_medical_hologram_tech_upgrade_lines71276"],
    protects(
      (each, { moment: { change, by } }) => change === "disable" && each.type === "tech" && each === by.copy,
      "disable",
      // Unlike the tech, the hologram is no use for anything else.
      worth(PRICE_HINT.disable),
    ),
  ),
  // Koss
  card(
    "koss_71508",
    may("losingCards", discardThis, shieldsUpgrades),
    may(
      "markingCard",
      when((context) => isByEnemy(context) && !context.moment.prevented),
      discardThis,
      does(({ moment }) => void (moment.prevented = true)),
    ),
  ),
  // Bosus
  card(
    "bosus_71522",
    action(
      discardThis,
      spendDrones(2, { ifBorgCaptain: true }),
      worth((context) => diceHint(context, "attackDice", 1 + thisCard(context).tokens)),
      does(avenge),
    ),
    must(
      "cardsLost",
      when((context) => isByEnemy(context) && context.moment.change === "discard" && context.moment.cards.some(isCrew)),
      does(gatherFallen),
    ),
  ),
].flat();

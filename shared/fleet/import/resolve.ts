import { describeCard, displayName, typeName } from "../../catalog/describe.ts";
import { isSquadron } from "../../catalog/resources.ts";
import type { Card, ShipCard } from "../../catalog/types.ts";
import { MAX_CARDS, MAX_SHIPS, type Fleet, type FleetShip } from "../fleet.ts";
import type { PriceList } from "../formats.ts";
import { genericCaptainFor } from "../generic-captain.ts";
import { normalizeFleet } from "../normalize.ts";
import { priceFleet } from "../price.ts";
import { fleetWideOffers } from "../ship-price.ts";
import { differences, type Difference } from "./differences.ts";
import { at, quoted, WHOLE_FLEET, type Draft, type Mention, type Message } from "./draft.ts";
import { choiceAffectsPrice, isOneCard, narrowCards, narrowShip, taken, type Pick } from "./namesakes.ts";
import { narrow } from "./narrow.ts";
import { laterCardMessage, unknownCardMessage } from "./unusable.ts";

export interface Question extends Message {
  /** The key under which to pass the chosen card's id in `answers`. */
  readonly id: string;
  readonly candidates: readonly Card[];
  /** If false, the fleet has been read with the first candidate, since all of them cost and fit alike. */
  readonly blocking: boolean;
}

export interface ImportedSquad {
  readonly name: string;
  /** Absent while there is an error or a blocking question. */
  readonly fleet?: Fleet;
  readonly errors: readonly Message[];
  readonly questions: readonly Question[];
  /** Which namesake was taken, and anything that was added or left out. */
  readonly notes: readonly Message[];
  readonly differences: readonly Difference[];
}

export interface ResolveOptions {
  /** Card ids by question id. */
  readonly answers: Readonly<Record<string, string>>;
  readonly prices: PriceList;
  /** Searching for near names is slow, so one input gets only so many searches. */
  readonly searches: { left: number };
}

interface PickedShip {
  readonly ship: Pick;
  readonly cards: readonly Pick[];
}

type Position = "ship" | "resource" | "carried";

function sizeErrors({ ships, resources, sideboard }: Draft): Message[] {
  if (ships.length > MAX_SHIPS) return [at(WHOLE_FLEET, `It lists ${ships.length} ships; the most is ${MAX_SHIPS}.`)];
  // One place is kept for a generic captain.
  const extra = [...ships.map(({ cards }) => cards), resources, sideboard].flatMap(
    (cards) => cards[MAX_CARDS - 1] ?? [],
  );
  return extra.map((mention) => at(mention, `A ship cannot be read with ${MAX_CARDS} cards or more.`));
}

function fits({ type }: Card, position: Position): boolean {
  return position === "carried" ? type !== "ship" && type !== "resource" : type === position;
}

/** Records an error, and returns nothing, if the mention cannot be one of the event's cards. */
function pickFor(mention: Mention, position: Position, draft: Draft, options: ResolveOptions): Pick[] {
  const fail = (message: string): Pick[] => {
    draft.errors.push(at(mention, message));
    return [];
  };
  const answer = options.answers[mention.key];
  if (answer !== undefined) {
    const chosen = mention.matches.cards.filter((card) => card.id === answer && fits(card, position));
    if (chosen.length > 0) return [{ mention, candidates: chosen, later: [] }];
    return fail(`The answer ${quoted(answer)} is not the id of a card that ${quoted(mention.text)} could mean.`);
  }
  const { cards, later } = narrow(mention, draft);
  const candidates = cards.filter((card) => fits(card, position));
  if (candidates.length > 0) return [{ mention, candidates, later }];
  if (cards[0]) return fail(`${displayName(cards[0])} is a ${typeName(cards[0].type)} card and does not belong here.`);
  if (later.length > 0) return fail(laterCardMessage(later));
  return fail(options.searches.left-- > 0 ? unknownCardMessage(mention) : `No card matches ${quoted(mention.text)}.`);
}

/** A second captain's name may be a later crew card of the same character. */
function laterCrewErrors(cards: readonly Pick[]): Message[] {
  const extraCaptains = cards.filter((pick) => taken(pick).type === "captain").slice(1);
  return extraCaptains.flatMap(({ mention, later }) => {
    const others = later.filter(({ type }) => type !== "captain");
    return others.length > 0 ? at(mention, `The ship already has a captain. ${laterCardMessage(others)}`) : [];
  });
}

function report(picks: readonly Pick[], draft: Draft): Question[] {
  const questions: Question[] = [];
  for (const pick of new Map(picks.map((each) => [each.mention, each])).values()) {
    const { mention, candidates } = pick;
    if (candidates.length > 1 && !isOneCard(pick)) {
      const message = `${quoted(mention.text)} could be ${candidates.length} cards.`;
      questions.push({ ...at(mention, message), id: mention.key, candidates, blocking: choiceAffectsPrice(pick) });
    } else if (mention.matches.cards.length + mention.matches.later.length > 1) {
      draft.notes.push(at(mention, `Took ${describeCard(taken(pick))}.`));
    }
  }
  return questions;
}

function shipOf(pick: Pick): ShipCard | undefined {
  const card = taken(pick);
  return card.type === "ship" ? card : undefined;
}

/** Lists often leave out a generic captain, since it costs nothing. */
function crewed({ ship, cards }: PickedShip, draft: Draft): FleetShip {
  const [hull, aboard] = [shipOf(ship), cards.map(taken)];
  if (hull && !isSquadron(hull) && !aboard.some(({ type }) => type === "captain")) {
    const captain = genericCaptainFor(hull);
    draft.notes.push(at(ship.mention, `No captain is listed, so the ship has the free ${captain.name} captain.`));
    aboard.push(captain);
  }
  return { ship: taken(ship).id, cards: aboard.map(({ id }) => id) };
}

function inLineOrder<Item extends Message>(messages: readonly Item[]): Item[] {
  const distinct = new Map(messages.map((each) => [`${each.where} ${each.message}`, each]));
  return [...distinct.values()].toSorted((first, second) => (first.line ?? 0) - (second.line ?? 0));
}

export function resolve(draft: Draft, options: ResolveOptions): ImportedSquad {
  const outcome = (questions: readonly Question[] = []): ImportedSquad => ({
    name: normalizeFleet({ name: draft.name, ships: [] }).name,
    errors: inLineOrder(draft.errors),
    questions,
    notes: inLineOrder(draft.notes),
    differences: [],
  });
  const tooBig = sizeErrors(draft);
  draft.errors.push(...tooBig);
  if (tooBig.length > 0) return outcome();

  const pickAll = (mentions: readonly Mention[], position: Position): Pick[] =>
    mentions.flatMap((mention) => pickFor(mention, position, draft, options));
  const listed = draft.ships.flatMap((entry) => {
    const [hulls, cards] = [pickAll([entry.ship], "ship"), pickAll(entry.cards, "carried")];
    return hulls.map((ship) => ({ ship, cards }));
  });
  const resources = pickAll(draft.resources, "resource");
  const spares = pickAll(draft.sideboard, "carried");
  // An unknown line may have been a ship, so the cards around it cannot be judged yet.
  if (draft.errors.length > 0) return outcome();

  const around = {
    prices: options.prices,
    fleetWide: fleetWideOffers(listed.flatMap(({ cards }) => cards.map(taken))),
  };
  const ships = listed.map((entry): PickedShip => {
    const ship = narrowShip(entry.ship, entry.cards, around);
    return { ship, cards: narrowCards(entry.cards, shipOf(ship), around) };
  });
  const sideboard = narrowCards(spares, undefined, around);
  draft.errors.push(...ships.flatMap(({ cards }) => laterCrewErrors(cards)));
  const questions = report(
    [...ships.flatMap(({ ship, cards }) => [ship, ...cards]), ...resources, ...sideboard],
    draft,
  );
  if (draft.errors.length > 0 || questions.some(({ blocking }) => blocking)) return outcome(questions);

  const idsOf = (picks: readonly Pick[]): string[] => picks.map((pick) => taken(pick).id);
  const asListed = {
    name: draft.name,
    ships: ships.map((ship) => crewed(ship, draft)),
    resources: idsOf(resources),
    sideboard: idsOf(sideboard),
    order: draft.order,
    rerollToken: draft.rerollToken,
  };
  const changed = differences(draft, priceFleet(asListed, options.prices));
  return { ...outcome(questions), fleet: normalizeFleet(asListed), differences: changed };
}

import { z } from "zod";
import { fleetSchema } from "../fleet.ts";
import { typeCalled } from "./card-line.ts";
import { at, emptyDraft, extraPointsNote, refusal, WHOLE_FLEET, withId, type Draft, type Mention } from "./draft.ts";
import { HELPER_ID } from "./lines.ts";
import { lookUpId } from "./lookup.ts";

const id = z.union([z.string(), z.int()], "Expected a card id").transform(String);
const points = z.coerce.number().nullish();
const flag = z.union([z.boolean(), z.number(), z.stringbool()]).nullish();

const spaceDockCard = z.object({
  upgradeId: id,
  upgradeTitle: z.string().nullish(),
  calculatedCost: points,
  costIsOverridden: flag,
  overriddenCost: points,
});

const spaceDockSquad = z.object({
  ...fleetSchema.pick({ order: true, rerollToken: true }).shape,
  name: z.string().nullish(),
  resource: id.nullish(),
  cost: points,
  additionalPoints: points,
  ships: z.array(
    z
      .object({
        shipId: id.nullish(),
        shipTitle: z.string().nullish(),
        sideboard: flag,
        calculatedCost: points,
        flagship: id.nullish(),
        fleetcaptain: z.union([id, spaceDockCard]).nullish(),
        captain: spaceDockCard.nullish(),
        upgrades: z.array(spaceDockCard).nullish(),
      })
      .refine((ship) => ship.sideboard || ship.shipId, { error: "Expected a ship id", path: ["shipId"] }),
  ),
});

const utopiaCard = z.object({
  id: id.optional(),
  get captain() {
    return utopiaCard.nullish();
  },
  get admiral() {
    return utopiaCard.nullish();
  },
  get ambassador() {
    return utopiaCard.nullish();
  },
  get construction() {
    return utopiaCard.nullish();
  },
  get resource() {
    return utopiaCard.nullish();
  },
  get upgrades() {
    return z.array(utopiaCard.nullable()).optional();
  },
  get upgradeSlots() {
    return z.array(utopiaCard.nullable()).optional();
  },
});

const utopiaFleet = z.object({ ships: z.array(utopiaCard), resource: utopiaCard.nullish() });

const remodulatedCard = z.object({ cardId: id, role: z.string().optional() });
const remodulatedFleet = z.object({
  name: z.string().optional(),
  ships: z.array(z.object({ shipCardId: id, cards: z.array(remodulatedCard).default([]) })),
  resources: z.array(z.union([id, remodulatedCard.transform(({ cardId }) => cardId)])).default([]),
});

interface Reference extends Pick<Mention, "cost" | "overriddenCost" | "type"> {
  readonly id: string;
  readonly title?: string | null;
}

function mention(where: string, { id: cardId, title, ...details }: Reference): Mention {
  return { ...details, where, key: where, text: withId(title, cardId), matches: lookUpId(cardId) };
}

function mentions(holder: string, cards: readonly Reference[]): Mention[] {
  return cards.map((card, index) => mention(`${holder}, card ${index + 1}`, card));
}

function addShip(draft: Draft, ship: Reference, cards: readonly Reference[], total?: number | null): void {
  const where = `Ship ${draft.ships.length + 1}`;
  const stated = typeof total === "number" ? { where, cost: total } : undefined;
  draft.ships.push({ ship: mention(where, ship), cards: mentions(where, cards), total: stated });
}

function addResources(draft: Draft, ids: readonly string[]): void {
  for (const each of ids) draft.resources.push(mention("Resource", { id: each }));
}

function addSideboard(draft: Draft, cards: readonly Reference[]): void {
  for (const card of mentions("Sideboard", cards)) draft.sideboard.push(card);
}

const bare = (cardId: string): Reference => ({ id: cardId });

function fromSpaceDockCard(card: z.infer<typeof spaceDockCard> | string): Reference {
  if (typeof card === "string") return bare(card);
  const overriddenCost = card.costIsOverridden ? (card.overriddenCost ?? 0) : undefined;
  return { id: card.upgradeId, title: card.upgradeTitle, cost: card.calculatedCost ?? undefined, overriddenCost };
}

function fromSpaceDock(squad: z.infer<typeof spaceDockSquad>): Draft {
  const draft: Draft = { ...emptyDraft(squad.name ?? ""), order: squad.order, rerollToken: squad.rerollToken };
  for (const {
    shipId,
    shipTitle,
    sideboard,
    calculatedCost,
    captain,
    flagship,
    fleetcaptain,
    upgrades,
  } of squad.ships) {
    const listed = [captain, flagship, ...(upgrades ?? [])].flatMap((card) => (card ? fromSpaceDockCard(card) : []));
    // Android may name the fleet captain both under its own key and among the upgrades.
    const extra = (fleetcaptain ? [fromSpaceDockCard(fleetcaptain)] : []).filter((card) =>
      listed.every((other) => other.id !== card.id),
    );
    const cards = [...listed, ...extra].filter((card) => card.id !== "");
    if (shipId && !sideboard) addShip(draft, { id: shipId, title: shipTitle }, cards, calculatedCost);
    else addSideboard(draft, cards);
  }
  addResources(draft, squad.resource ? [squad.resource] : []);
  if (squad.additionalPoints) draft.notes.push(extraPointsNote(WHOLE_FLEET, squad.additionalPoints));
  if (typeof squad.cost === "number") draft.total = { ...WHOLE_FLEET, cost: squad.cost };
  return draft;
}

/** Everything nested under a card. Slots are positional, and an empty one has no id. */
function carriedBy(card: z.infer<typeof utopiaCard>): Reference[] {
  const { captain, admiral, ambassador, construction, resource, upgrades = [], upgradeSlots = [] } = card;
  return [captain, admiral, ambassador, construction, resource, ...upgrades, ...upgradeSlots].flatMap((inner) =>
    inner?.id ? [bare(inner.id), ...carriedBy(inner)] : [],
  );
}

function fromUtopia({ ships, resource }: z.infer<typeof utopiaFleet>): Draft {
  const draft = emptyDraft();
  for (const ship of ships) addShip(draft, bare(ship.id ?? ""), carriedBy(ship));
  if (resource?.id) {
    addResources(draft, [resource.id]);
    addSideboard(draft, carriedBy(resource));
  }
  return draft;
}

function fromRemodulated({ name, ships, resources }: z.infer<typeof remodulatedFleet>): Draft {
  const draft = emptyDraft(name);
  for (const { shipCardId, cards } of ships) {
    const helpers = cards.filter(({ cardId }) => HELPER_ID.test(cardId));
    for (const { cardId } of helpers)
      draft.notes.push(at(WHOLE_FLEET, `${cardId} is a list builder's helper, not a card.`));
    const real = cards.filter(({ cardId }) => !HELPER_ID.test(cardId));
    addShip(
      draft,
      bare(shipCardId),
      real.map(({ cardId, role = "" }) => ({ id: cardId, type: typeCalled(role) })),
    );
  }
  addResources(draft, resources);
  return draft;
}

function fromOwnFormat(fleet: z.infer<typeof fleetSchema>): Draft {
  const { name, ships, resources = [], sideboard = [], order, rerollToken } = fleet;
  const draft = { ...emptyDraft(name), order, rerollToken };
  for (const { ship, cards } of ships) addShip(draft, bare(ship), cards.map(bare));
  addResources(draft, resources);
  addSideboard(draft, sideboard.map(bare));
  return draft;
}

function readAs<Shape>(
  form: string,
  schema: z.ZodType<Shape>,
  value: unknown,
  convert: (shape: Shape) => Draft,
): Draft {
  const parsed = schema.safeParse(value);
  if (parsed.success) return convert(parsed.data);
  const [issue] = parsed.error.issues;
  return refusal(`This ${form} is damaged at ${z.core.toDotPath(issue?.path ?? [])}. ${issue?.message}.`);
}

const anyFleet = z.looseObject({ ships: z.array(z.looseObject({})) });

function readSquad(value: unknown): Draft {
  const fleet = anyFleet.safeParse(value).data;
  if (!fleet) return refusal('This is JSON, but not a fleet: it has no list of "ships".');
  const has = (key: string): boolean => fleet.ships.some((ship) => key in ship);
  if (has("shipCardId")) return readAs("Remodulated fleet", remodulatedFleet, value, fromRemodulated);
  if (has("ship") || "resources" in fleet) return readAs("fleet", fleetSchema, value, fromOwnFormat);
  if (has("id") && !has("shipId")) return readAs("Utopia fleet", utopiaFleet, value, fromUtopia);
  return readAs("Space Dock squad", spaceDockSquad, value, fromSpaceDock);
}

/** One draft for each squad in the file. */
export function readJson(text: string): Draft[] {
  try {
    const value: unknown = JSON.parse(text);
    const squads: unknown[] = Array.isArray(value) ? value : [value];
    if (squads.length === 0) return [refusal("The file holds no squads.")];
    return squads.some((squad) => anyFleet.safeParse(squad).success) ? squads.map(readSquad) : [readSquad(value)];
  } catch (error) {
    if (error instanceof SyntaxError)
      return [refusal(`The JSON is damaged or cut short: ${error.message.replaceAll(/\s+/g, " ")}`)];
    if (error instanceof RangeError) return [refusal("The JSON is nested too deeply to be a fleet.")];
    throw error;
  }
}

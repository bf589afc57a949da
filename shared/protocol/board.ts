import { type SchemaType, type ToJSON, schema, t } from "@colyseus/schema";
import type { CardStatus } from "../catalog/status.ts";
import type { Card, ManeuverColor } from "../catalog/types.ts";
import type { ManeuverId } from "../geometry/maneuver.ts";
import type { ForwardArc } from "../geometry/measure.ts";
import type { DieName, Face } from "../odds/dice.ts";

// The board is everything that lies face up on the table. Each field is declared once, here: the rules keep
// plain objects of these types, and import nothing but the types.

export type Phase = "setup" | "planning" | "activation" | "combat" | "end" | "finished";
export type EndReason = "time" | "noShips" | "concession";

const BaseState = schema({ x: t.float64(), y: t.float64(), heading: t.float64(), size: t.float64() }, "Base");

const CopyState = schema(
  {
    id: t.string(),
    /** The round in which it came into force. */
    round: t.uint16(),
  },
  "Copy",
);

const CardState = CopyState.extend(
  {
    /** Stays the same wherever the card goes. */
    uid: t.uint16(),
    name: t.string(),
    type: t.string<Card["type"]>(),
    status: t.string<CardStatus>(),
    state: t.string<"ready" | "disabled" | "discarded">(),
    /** The squadron points paid for it. */
    cost: t.uint8(),
    /** What it adds to the surviving fleet: nothing once it is stolen, or discarded for anything but its own effect. */
    worth: t.uint8(),
    timeTokens: t.uint8(),
    /** Whatever the card keeps count of: drones, uses left, damage stored. */
    tokens: t.uint16(),
    /** A word or two on its condition, such as "switched on", or "". */
    note: t.string(),
    /** A face-down card shows nothing but its type. */
    faceDown: t.boolean(),
  },
  "Card",
);

/** Something that a card or rule has left on a ship. */
const EffectState = CopyState.extend(
  {
    /** In words for the players. */
    name: t.string(),
    count: t.int16(),
    /** The ship that it concerns, or "". */
    target: t.string(),
    /** Otherwise it ends with the round. */
    lasting: t.boolean(),
  },
  "Effect",
);

const FlownState = schema({ maneuver: t.string<ManeuverId>(), color: t.string<ManeuverColor>() }, "Flown");

/** What a ship has done this round. */
const TurnState = schema(
  {
    /** The once-a-round abilities used. */
    used: t.array("string"),
    actions: t.array("string"),
    freeActions: t.uint8(),
    /** Its planned maneuver, then any extra ones. */
    flown: t.array(FlownState),
    /** It met an obstacle or bumped, and so takes no actions. */
    stopped: t.boolean(),
    holdsFire: t.boolean(),
    attacked: t.boolean(),
    dealtDamage: t.boolean(),
  },
  "Turn",
);

const ShipState = BaseState.extend(
  {
    id: t.string(),
    seat: t.uint8(),
    /** The ship card's id in the catalog. */
    card: t.string(),
    name: t.string(),
    status: t.string<"reserve" | "active" | "absent" | "destroyed">(),
    arc: t.uint16<ForwardArc>(),
    rearArc: t.boolean(),
    weapon: t.uint8(),
    agility: t.uint8(),
    hull: t.uint8(),
    /** As it stood when the phase began. */
    skill: t.uint8(),
    /** The active ones. */
    shields: t.uint8(),
    /** How many it has when none is destroyed. */
    shieldValue: t.uint8(),
    disabledShields: t.uint8(),
    faceDownDamage: t.uint8(),
    criticals: t.array(CopyState),
    effects: t.array(EffectState),
    cards: t.array(CardState),
    auxiliaryPower: t.uint16(),
    evade: t.uint8(),
    scan: t.uint8(),
    battleStations: t.uint8(),
    cloak: t.string<"none" | "green" | "red">(),
    /** The id of the locked ship, or "". */
    lock: t.string(),
    /** The maneuver revealed this round, or "". */
    maneuver: t.string<ManeuverId | "">(),
    turn: TurnState,
  },
  "Ship",
);

/** A ship that the scenario controls. */
const NpcState = BaseState.extend({ id: t.string(), name: t.string(), agility: t.uint8() }, "Npc");

const PointState = schema({ x: t.float64(), y: t.float64() }, "Point");
const ObstacleState = schema(
  {
    id: t.string(),
    name: t.string(),
    outline: t.array(PointState),
    // Only a token that a card laid has the rest, and that card's rules say what it does.
    card: t.string().optional(),
    seat: t.uint8().optional(),
    round: t.uint16().optional(),
  },
  "Obstacle",
);

const DieState = schema(
  {
    face: t.string<Face>(),
    die: t.string<DieName>(),
    rerolled: t.boolean(),
    /** It was set or added, and nothing can reroll it. */
    fixed: t.boolean(),
  },
  "Die",
);

const AttackState = schema(
  { attacker: t.string(), defender: t.string(), attackDice: t.array(DieState), defenseDice: t.array(DieState) },
  "Attack",
);

const SideState = schema(
  {
    fleetName: t.string(),
    fleetTotal: t.uint16(),
    /** 0 goes first. */
    initiative: t.uint8(),
    score: t.uint32(),
    conceded: t.boolean(),
    battlePoints: t.uint8(),
    /** Those that belong to the fleet rather than to a ship. */
    cards: t.array(CardState),
  },
  "Side",
);

export const BoardState = schema(
  {
    round: t.uint16(),
    phase: t.string<Phase>(),
    timeUp: t.boolean(),
    /** By seat. */
    sides: t.array(SideState),
    ships: t.array(ShipState),
    npcs: t.array(NpcState),
    obstacles: t.array(ObstacleState),
    /** Those in progress, innermost last. */
    attacks: t.array(AttackState),
    /** A seat, or -1 until the match ends. */
    winner: t.int8(),
  },
  "Board",
);

export type Board = ToJSON<SchemaType<typeof BoardState>>;
export type Side = Board["sides"][number];
export type Ship = Board["ships"][number];
export type Npc = Board["npcs"][number];
export type Combatant = Ship | Npc;
export type Obstacle = Board["obstacles"][number];
export type Copy = Ship["criticals"][number];
export type ShipEffect = Ship["effects"][number];
export type CardAboard = Ship["cards"][number];
export type Die = Board["attacks"][number]["attackDice"][number];

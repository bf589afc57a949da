import { type SchemaType, type ToJSON, schema, t } from "@colyseus/schema";
import type { CardStatus } from "../catalog/status.ts";
import type { Card } from "../catalog/types.ts";
import type { ManeuverId } from "../geometry/maneuver.ts";
import type { ForwardArc } from "../geometry/measure.ts";
import type { Face } from "../odds/dice.ts";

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
    name: t.string(),
    type: t.string<Card["type"]>(),
    status: t.string<CardStatus>(),
    state: t.string<"ready" | "disabled" | "discarded">(),
    timeTokens: t.uint8(),
  },
  "Card",
);

/** What a ship has done this round. */
const TurnState = schema(
  {
    /** The actions and once-a-round abilities used. */
    used: t.array("string"),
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
    status: t.string<"reserve" | "active" | "destroyed">(),
    arc: t.uint16<ForwardArc>(),
    rearArc: t.boolean(),
    weapon: t.uint8(),
    agility: t.uint8(),
    hull: t.uint8(),
    /** As it stood when the phase began. */
    skill: t.uint8(),
    shields: t.uint8(),
    disabledShields: t.uint8(),
    faceDownDamage: t.uint8(),
    criticals: t.array(CopyState),
    effects: t.array(CopyState),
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
const ObstacleState = schema({ id: t.string(), name: t.string(), outline: t.array(PointState) }, "Obstacle");
const DieState = schema({ face: t.string<Face>(), rerolled: t.boolean() }, "Die");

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
export type CardAboard = Ship["cards"][number];
export type Die = Board["attacks"][number]["attackDice"][number];

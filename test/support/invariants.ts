import assert from "node:assert/strict";
import seedrandom from "seedrandom";
import { RULES } from "../../server/content/rules.ts";
import { Session } from "../../server/engine/session.ts";
import { feed, startSession } from "../../server/match/match.ts";
import { nextInput } from "../../server/match/simulate.ts";
import { drawStream } from "../../shared/fairness/stream.ts";
import { basesIntersect, corners, gap } from "../geometry/oracle.ts";

const MOST_INPUTS_FOR_A_SHIP_IN_A_ROUND = 200;
/** Targets and dice, by the number of ships in play. */
const VOLLEYS = { 1: [1, 12], 2: [1, 10], 3: [2, 8], 4: [3, 6] };

const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);
const idsOf = (pieces) => pieces.map(({ id }) => id);

function assertApart(bases) {
  for (const [index, piece] of bases.entries()) {
    const isOnTable = corners(piece, -0.002).every(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) <= 914.4);
    assert.ok(isOnTable, `${piece.id} is off the table`);
    for (const other of bases.slice(0, index)) {
      assert.ok(!basesIntersect(piece, other, -0.002), `${piece.id} overlaps ${other.id}`);
    }
  }
}

function assertBoardSound({ ships, npcs, sides }, events) {
  assertApart([...npcs, ...ships.filter(({ status }) => status === "active")]);
  for (const ship of ships) {
    const counts = [
      "shields",
      "disabledShields",
      "faceDownDamage",
      "auxiliaryPower",
      "evade",
      "scan",
      "battleStations",
    ];
    for (const count of counts) assert.ok(ship[count] >= 0, `${ship.id} has ${ship[count]} ${count}`);
  }
  const scores = sides.map(() => 0);
  for (const { seat, points } of ofType(events, "cubeDamaged")) scores[seat] += points;
  assert.deepEqual(
    sides.map(({ score }) => score),
    scores,
    "the scores are not those of the events",
  );
}

function assertPointsSound(events) {
  const scoring = ofType(events, "cubeDamaged");
  const earners = new Set();
  for (const { cause, points, hits, crits, round, ship } of scoring) {
    assert.ok(Number.isInteger(points) && points >= 0);
    if (cause === "attack") assert.equal(points, hits + crits + Math.min(crits, 1));
    if (cause !== "coordinated") continue;
    assert.ok(points === 1 && !earners.has(`${ship} ${round}`), `${ship} earned too much in round ${round}`);
    earners.add(`${ship} ${round}`);
    assert.ok(scoring.some((other) => other.cause === "attack" && other.ship === ship && other.round === round));
  }
}

/** With no card text in play, each shot's dice can be checked too. */
function assertVolleysSound(events, { npcs: [cube], ships: everyShip }) {
  const isPlain = everyShip.every(({ cards }) => cards.every(({ status }) => status !== "automated"));
  const volleys = ofType(events, "volleyDeclared");
  for (const volley of volleys) {
    const { round, ships, wrecks, targets, dice } = volley;
    assertApart([cube, ...ships]);
    assert.deepEqual([targets.length, dice], VOLLEYS[ships.length] ?? [4, 5], `the volley of round ${round}`);
    const gaps = new Map(ships.map((ship) => [ship.id, gap(cube, ship)]));
    const shots = ofType(events, "cubeFired").filter((shot) => shot.round === round);
    const wasCutShort = volley === volleys.at(-1) && events.at(-1).reason !== "time";
    assert.deepEqual(
      shots.map(({ ship }) => ship),
      wasCutShort ? targets.slice(0, shots.length) : targets,
    );
    for (const [index, target] of targets.entries()) {
      const distance = gaps.get(target);
      assert.ok(distance <= Math.min(...gaps.values()) + 0.002, `${target} was not the nearest in round ${round}`);
      gaps.delete(target);
      const shot = shots[index];
      if (shot?.outcome === "blocked") assert.ok(idsOf(wrecks).includes(shot.wreck));
      if (shot?.outcome === "rolled" && isPlain) assert.equal(shot.dice, dice + Number(distance <= 100.001));
    }
  }
  const lost = ofType(events, "cubeFired").flatMap(({ wreck }) => wreck ?? []);
  assert.equal(new Set(lost).size, lost.length, "a wreck blocked twice");
}

/** Shields and hull are lost only to damage that names its source, and that source is never a rival. */
function assertNoRivalHarmed(events, { ships }) {
  const seatOf = (id) => ships.find((ship) => ship.id === id)?.seat;
  for (const event of events) {
    const [by, victim] = event.type === "attackResolved" ? [event.attacker, event.defender] : [event.by, event.ship];
    if (event.type !== "attackResolved" && event.type !== "damageTaken") continue;
    assert.ok(
      [undefined, seatOf(victim)].includes(seatOf(by)) || seatOf(victim) === undefined,
      `${by} harmed ${victim}`,
    );
  }
  const damaged = new Set();
  for (const { type, ship } of events) {
    if (type === "phaseStarted") damaged.clear();
    // A ship that is saved from outright destruction is dealt cards too.
    if (type === "damageTaken" || type === "abilityUsed") damaged.add(ship);
    if (type === "damageCardDealt") assert.ok(damaged.has(ship), `${ship} was dealt a card from nowhere`);
  }
}

function assertEndSound(events, { sides, phase }) {
  assert.deepEqual([phase, ofType(events, "matchEnded")], ["finished", [events.at(-1)]]);
  const { scores, winner, battlePoints } = events.at(-1);
  assert.deepEqual(
    scores,
    sides.map(({ score }) => score),
  );
  assert.ok(!sides[winner].conceded && sides.every(({ score, conceded }) => conceded || score <= scores[winner]));
  const isSkunk = scores.every((score, seat) => seat === winner || scores[winner] - score >= 20);
  assert.deepEqual(
    battlePoints,
    scores.map((_, seat) => (seat === winner ? 2 + Number(isSkunk) : 1)),
  );
}

/** The checks on a finished match's log and its last board. */
export function assertMatchSound(events, board) {
  assertBoardSound(board, events);
  assertPointsSound(events);
  assertVolleysSound(events, board);
  assertNoRivalHarmed(events, board);
  assertEndSound(events, board);
}

function departure({ sides }, random) {
  const seats = sides.flatMap(({ conceded }, seat) => (conceded ? [] : [seat]));
  return { type: seats.length > 1 ? "concede" : "stop", seat: seats[Math.floor(random() * seats.length)] };
}

/**
 * Plays a bot match, checks the invariants throughout, and returns its events.
 *
 * - `fleets` and `bots` are by seat, and time runs out in round `rounds`.
 * - `concessions`: the chance that, in place of any input, some seat concedes, or stops if it is the last.
 * - `watch(board)` sees the board after each input.
 *
 * Each input also goes to a twin just restored from the JSON save, which must do the same.
 */
export function playChecked({
  fleets,
  bots,
  seed,
  rounds = 10,
  concessions = 0,
  rules = RULES,
  watch = (_board) => {},
}) {
  const options = { ruleset: rules, chance: drawStream(seed, []) };
  const random = seedrandom.alea(seed);
  const session = startSession(fleets, options);
  const events = session.takeEvents();
  const { board } = session.state;
  const viewOf = (game) => [game.state, game.prompts, game.unanswered.map(({ id }) => id)];
  let inputsLeft = MOST_INPUTS_FOR_A_SHIP_IN_A_ROUND * (board.ships.length + 1) * (rounds + 1);
  let input;
  try {
    for (;;) {
      const twin = new Session(JSON.parse(JSON.stringify(session.save())), options);
      assert.deepEqual(viewOf(twin), viewOf(session), "the restored twin differs");
      twin.takeEvents();
      input = nextInput(session, { fleets, bots, rounds, seed }, random);
      if (!input) break;
      if (random() < concessions) input = departure(board, random);
      assert.ok(inputsLeft-- > 0 && board.round <= rounds, "the match does not end");
      feed(session, input);
      feed(twin, input);
      const news = session.takeEvents();
      assert.deepEqual([twin.takeEvents(), twin.save()], [news, session.save()], "the twin played on differently");
      events.push(...news);
      assertBoardSound(board, events);
      watch(board);
    }
    assertMatchSound(events, board);
  } catch (error) {
    const where = `seed "${seed}", round ${board.round}, input ${JSON.stringify(input)}`;
    throw new Error(`${where}: ${error.message}`, { cause: error });
  }
  return events;
}

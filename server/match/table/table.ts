import { drawStream, hashOf } from "../../../shared/fairness/stream.ts";
import { answerProblem } from "../../../shared/protocol/answers.ts";
import type { Board } from "../../../shared/protocol/board.ts";
import { MOST_COMMANDS_FOR_A_SEAT } from "../../../shared/protocol/limits.ts";
import type { Advice } from "../../../shared/protocol/prompts.ts";
import type { Command, Order } from "../../../shared/protocol/requests.ts";
import { required } from "../../../shared/required.ts";
import { cadet } from "../../bots/cadet.ts";
import { ensign } from "../../bots/ensign.ts";
import type { Question } from "../../bots/think.ts";
import { RULES, RULES_VERSION } from "../../content/rules.ts";
import { Refusal } from "../../engine/errors.ts";
import { type Entry, Match, type MatchOptions, startSession } from "../match.ts";
import { type History, resume } from "../resume.ts";
import {
  type Duty,
  MINUTE,
  chargeTime,
  deadlineFor,
  expectedLastRound,
  hasLimits,
  nextDuty,
  people,
  resumeClock,
  startMatchClock,
} from "./clock.ts";
import { obeyInLobby } from "./lobby.ts";
import { type Oversight, type SeatRecord, type TableRecord, fleetsOf, seatHeldBy, takenSeats } from "./record.ts";

const COMMANDS_REMEMBERED = 16;
const TIME_OUTS_TO_BE_AWAY = 2;

export type Rules = MatchOptions["ruleset"];

/** A table's lobby, match and clocks. It does no I/O and is told the time. A Refusal leaves it as it was. */
export class Table {
  readonly record: TableRecord;
  /** The rules changed under its save, and the restart of its step has yet to be stored. */
  needsCommit = false;
  readonly #rules: Rules;
  readonly #finalBoard: Board | undefined;
  #match: Match | undefined;

  constructor(record: TableRecord, history: History, rules: Rules = RULES) {
    this.record = record;
    this.#rules = rules;
    // A finished match opens without the rules.
    this.#finalBoard = history.board;
    if (record.status !== "playing") return;
    const { match, restarted } = resume(required(record.save ?? undefined, "save"), this.#matchOptions(), history);
    this.#match = match;
    this.needsCommit = restarted;
  }

  get match(): Match | undefined {
    return this.#match;
  }

  /** As of the last entry. */
  get board(): Board | undefined {
    return this.#match ? this.#match.shown : this.#finalBoard;
  }

  get duty(): Duty | undefined {
    return nextDuty(this.record, this.board);
  }

  get lastRound(): number {
    return expectedLastRound(this.record, this.board?.round ?? 0);
  }

  /** If its next duty is the admiral's to answer, which takes too long to work out here. */
  get questionForAdmiral(): Question | undefined {
    const { duty, board } = this;
    if (duty?.task !== "answer" || this.#seat(duty.seat).bot !== "admiral") return undefined;
    const prompt = this.#match?.session.unanswered.find(({ seat }) => seat === duty.seat);
    return board && prompt && { board, prompt, lastRound: this.lastRound };
  }

  /** Returns false if the command had been applied already. */
  command(player: string, { id, order }: Command, now: number): boolean {
    const index = seatHeldBy(this.record, player);
    if (index === undefined) throw new Refusal("You have no seat at this table.");
    const seat = this.#seat(index);
    if (seat.recentCommands.includes(id)) return false;
    if (seat.commands >= MOST_COMMANDS_FOR_A_SEAT && order.type !== "concede" && order.type !== "stop")
      throw new Refusal(
        `A seat can give ${MOST_COMMANDS_FOR_A_SEAT.toLocaleString("en")} orders in one match. You can still concede.`,
      );
    chargeTime(this.record, now);
    this.#obey(index, seat, order, now);
    seat.recentCommands[seat.commands++ % COMMANDS_REMEMBERED] = id;
    return true;
  }

  /** Falls in with what its event now wants. `players` is by seat. Doing so twice changes nothing more. */
  oversee(wanted: Oversight, players: readonly (readonly string[])[], now: number): void {
    const { record } = this;
    const { clock, status } = record;
    const before = required(record.oversight ?? undefined, "event");
    // Another server may have been quicker, with newer orders.
    if (wanted.revision <= before.revision) return;
    chargeTime(record, now);
    record.oversight = wanted;
    for (const [index, seat] of takenSeats(record)) {
      // A reissued seat shuts out the devices that held it.
      const holders = players[index] ?? [];
      if (!holders.every((player) => seat.players.includes(player)))
        Object.assign(seat, { players: [...holders], deviceKey: null });
    }
    if (status !== "lobby" && status !== "playing") return;

    const extra = (wanted.extraMinutes - before.extraMinutes) * MINUTE;
    record.expiresAt = wanted.isClosed ? now : record.expiresAt + extra;
    if (clock.endsAt !== null) clock.endsAt = wanted.isClosed ? (clock.pausedAt ?? now) : clock.endsAt + extra;
    if (wanted.isHeld && clock.pausedAt === null) {
      clock.pausedAt = now;
      this.#match?.note({ type: "clockPaused" });
    }
    if (before.isHeld && !wanted.isHeld) this.#resume(null, now);
  }

  /** Does the next duty. Returns false if none is due. */
  tick(now: number, thought?: Advice): boolean {
    const { duty } = this;
    if (!duty || duty.at > now) return false;
    chargeTime(this.record, now);
    try {
      this.#perform(duty, now, thought);
    } catch (error) {
      // A Refusal would promise that nothing has changed.
      throw error instanceof Refusal
        ? new Error(`The rules refused the table's own "${duty.task}": ${error.message}`)
        : error;
    }
    return true;
  }

  #perform(duty: Duty, now: number, thought: Advice | undefined): void {
    switch (duty.task) {
      case "expire":
        this.record.status = "expired";
        break;
      case "timeUp":
        this.#live().apply({ type: "timeUp" });
        break;
      case "forfeit":
        this.#live().apply({ type: "concede", seat: duty.seat });
        break;
      case "timeOut":
        this.#timeOut(duty.seat, now);
        break;
      case "answer":
        this.#answerFor(duty.seat, thought);
        break;
    }
  }

  /** Brings the status, clocks and save up to date after a change, and returns what goes in the journal. */
  settle(now: number): Entry | undefined {
    const { record } = this;
    this.needsCommit = false;
    if (record.status === "lobby" && record.seats.every((seat) => seat?.ready)) {
      this.#match = new Match(startSession(fleetsOf(record), this.#matchOptions()));
      record.status = "playing";
    }
    const match = this.#match;
    if (!match || record.status !== "playing") return undefined;

    const { board } = match.session.state;
    chargeTime(record, now);
    if (!record.rules.includes(RULES_VERSION)) record.rules.push(RULES_VERSION);
    if (board.round > 0 && record.clock.endsAt === null) startMatchClock(record, record.clock.pausedAt ?? now);
    if (board.phase === "finished") {
      record.status = "finished";
      record.clock.pausedAt = now;
    }
    const save = match.session.save();
    record.save = record.status === "playing" ? save : null;
    // A limit is renewed only when the game has moved on, so backing in and out of a choice buys no time.
    this.#setDeadlines(match, `${save.checkpoint.prompts}:${save.events}`, record.clock.pausedAt ?? now);
    const entry = match.takeEntry();
    return entry.inputs.length + entry.events.length + entry.patch.length > 0 ? entry : undefined;
  }

  #setDeadlines({ session }: Match, progress: string, now: number): void {
    const isLimited = hasLimits(this.record, session.state.board);
    const { unanswered } = session;
    for (const [index, seat] of takenSeats(this.record)) {
      const prompt = unanswered.find((open) => open.seat === index);
      // Events that answer nothing, such as the hour ending, do not renew a limit either.
      const mark = prompt && seat.waiting?.prompt === prompt.id ? seat.waiting.mark : progress;
      const running = seat.waiting?.mark === mark ? seat.waiting.deadline : null;
      const deadline = running ?? (prompt && deadlineFor(this.record, seat, prompt, now));
      seat.waiting = prompt ? { prompt: prompt.id, mark, deadline: isLimited ? (deadline ?? null) : null } : null;
    }
  }

  #obey(index: number, seat: SeatRecord, order: Order, now: number): void {
    switch (order.type) {
      case "chooseFleet":
      case "ready":
      case "seatBot":
      case "freeSeat":
      case "unready":
        return obeyInLobby(this.record, index, seat, order);
      case "setDeviceKey":
        seat.deviceKey = hashOf(order.key);
        return;
      case "answer":
        if (this.record.status === "playing" && this.record.clock.pausedAt !== null)
          throw new Refusal("The match is paused.");
        this.#live().apply({ type: "answer", seat: index, prompt: order.prompt, answer: order.answer });
        return this.#welcomeBack(index, seat);
      case "setCardMode":
        return this.#live().apply({ ...order, seat: index });
      case "concede":
      case "stop":
        this.#live().apply({ type: order.type, seat: index });
        // Nobody may be left who could end a pause.
        return this.#resume(index, now);
      case "pause":
        return this.#askForPause(seat, now);
      case "resume":
        if (this.record.oversight?.isHeld) throw new Refusal("The organizer has paused this table.");
        this.#requireSay(seat);
        return this.#resume(index, now);
      case "back":
        this.#live();
        return this.#welcomeBack(index, seat);
    }
  }

  #requireSay(seat: SeatRecord): SeatRecord[] {
    const voters = people(this.record, this.#live().session.state.board);
    if (!voters.includes(seat))
      throw new Refusal("You have conceded, so the clock is no longer yours to stop or start.");
    return voters;
  }

  #askForPause(seat: SeatRecord, now: number): void {
    const voters = this.#requireSay(seat);
    seat.wantsPause = true;
    if (this.record.clock.pausedAt !== null || !voters.every(({ wantsPause }) => wantsPause)) return;
    this.record.clock.pausedAt = now;
    this.#live().note({ type: "clockPaused" });
  }

  /** Any one player can end a pause or turn down a request for one, so nobody can hold the table hostage. */
  #resume(index: number | null, now: number): void {
    if (this.record.oversight?.isHeld) return;
    for (const [, seat] of takenSeats(this.record)) seat.wantsPause = false;
    if (this.record.clock.pausedAt === null) return;
    resumeClock(this.record, now);
    if (this.#match && this.#match.session.state.board.phase !== "finished")
      this.#match.note({ type: "clockResumed", seat: index });
  }

  #welcomeBack(index: number, seat: SeatRecord): void {
    seat.timeOutsInARow = 0;
    if (seat.awaySince === null) return;
    seat.awaySince = null;
    seat.waiting = null;
    this.#live().note({ type: "seatBack", seat: index });
  }

  #timeOut(index: number, now: number): void {
    const seat = this.#seat(index);
    this.#live().note({ type: "timedOut", seat: index });
    if (++seat.timeOutsInARow >= TIME_OUTS_TO_BE_AWAY) {
      seat.awaySince = now;
      this.#live().note({ type: "seatAway", seat: index });
    }
    seat.waiting = null;
    this.#answerFor(index);
  }

  #answerFor(seat: number, thought?: Advice): void {
    const match = this.#live();
    const prompt = required(
      match.session.unanswered.find((open) => open.seat === seat),
      "prompt",
    );
    const bot = this.#seat(seat).bot === "cadet" ? cadet : ensign;
    const choice = thought?.prompt === prompt.id ? thought.answer : bot(match.session.state.board, prompt, Math.random);
    // A bot's slip must not hold up the table.
    const answer = answerProblem(prompt, choice) ? prompt.default : choice;
    match.apply({ type: "answer", seat, prompt: prompt.id, answer });
  }

  #seat(index: number): SeatRecord {
    return required(this.record.seats[index] ?? undefined, "seat");
  }

  #live(): Match {
    if (this.#match && this.record.status === "playing") return this.#match;
    throw new Refusal(this.record.status === "lobby" ? "The match has not started." : "The match is over.");
  }

  #matchOptions(): MatchOptions {
    const entropy = this.record.seats.map((seat) => seat?.entropy ?? "");
    return { ruleset: this.#rules, chance: drawStream(this.record.seed, entropy) };
  }
}

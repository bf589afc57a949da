import { SIDEBOARD } from "../../catalog/resources.ts";
import type { Reading } from "./card-line.ts";
import { at, emptyDraft, extraPointsNote, quoted, type Draft, type DraftShip, type Mention } from "./draft.ts";
import { readLines, type Line } from "./lines.ts";
import { roleOf, takeHeading, takeRemarks } from "./surroundings.ts";

/** No fleet comes near this, and reading stops here. */
const MOST_LINES = 5000;

/** Hands each card to the ship, or the sideboard, named most recently above it. */
class Assembler {
  readonly #draft: Draft;
  #holder: Mention[] | undefined;
  #awaitingShip: Mention[] = [];
  #totals: { readonly line: Line & { cost: number }; readonly ship: DraftShip | undefined }[] = [];

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  read(line: Line): void {
    const draft = this.#draft;
    switch (line.kind) {
      case "cards":
        return line.readings.forEach((reading, index) => this.#place(reading, line, index));
      case "name":
        draft.name = line.name;
        return;
      case "fleetTotal":
        draft.total = line;
        return;
      case "total":
      case "shipTotal":
        return void this.#totals.push({
          line,
          ship: this.#holder === draft.sideboard ? undefined : draft.ships.at(-1),
        });
      case "extraPoints":
        return void draft.notes.push(extraPointsNote(line, line.cost));
      case "order":
        if (draft.order) draft.notes.push(at(line, "A fleet takes one Admiral's Order, so this one is left out."));
        draft.order ??= line.order;
        return;
      case "rerollToken":
        draft.rerollToken = true;
        return;
      case "helper":
        return void draft.notes.push(at(line, `${line.text} is a list builder's helper, not a card.`));
      case "comment":
        return void draft.notes.push(at(line, `Read ${quoted(line.text)} as a remark.`));
      default:
    }
  }

  finish(): void {
    const draft = this.#draft;
    for (const mention of this.#awaitingShip) draft.errors.push(at(mention, `${quoted(mention.text)} has no ship.`));
    // A bare "Total" is the fleet's when it is the only one for several ships, or the last ship already has its own.
    const [previous, last] = [this.#totals.at(-2), this.#totals.at(-1)];
    const alone = !previous && (draft.ships.length > 1 || draft.resources.length > 0);
    if (last?.line.kind === "total" && !draft.total && (alone || previous?.ship === last.ship)) {
      draft.total = last.line;
      this.#totals.pop();
    }
    for (const { line, ship } of this.#totals) if (ship) ship.total = line;
  }

  #place({ copies, ...reading }: Reading, { where, line }: Line, index: number): void {
    const draft = this.#draft;
    const mention = { ...reading, where, line, key: index === 0 ? `${line}` : `${line}.${index + 1}` };
    const all = Array<Mention>(copies).fill(mention);
    const role = roleOf({ copies, ...reading });
    if (role === "ship") {
      const cards = this.#awaitingShip.splice(0);
      for (const flagship of cards) draft.notes.push(at(flagship, `Gave this flagship to the ship on line ${line}.`));
      // Copies of a ship share one list, so the cards below go on each of them.
      draft.ships.push(...all.map((ship) => ({ ship, cards })));
      this.#holder = cards;
    } else if (role === "resource") {
      draft.resources.push(mention);
      if (mention.matches.cards[0]?.id === SIDEBOARD) this.#holder = draft.sideboard;
    } else if (this.#holder) this.#holder.push(...all);
    else if (role === "flagship") this.#awaitingShip.push(mention);
    else if (mention.matches.cards.length === 0) {
      // The resolver says what is wrong with it. It may be a mistyped ship, so the cards below are not blamed.
      this.#holder = [];
      draft.ships.push({ ship: mention, cards: this.#holder });
    } else draft.errors.push(at(mention, `${quoted(mention.text)} comes before any ship: move it below its ship.`));
  }
}

/** Reads every form that has one card to a line, from Space Dock's and Utopia's exports to a forum post. */
export function readText(input: string): Draft {
  const draft = emptyDraft();
  const lines: Line[] = [];
  for (const line of readLines(input)) {
    if (line.kind !== "blank" || lines.at(-1)?.kind !== "blank") lines.push(line);
    if (lines.length > MOST_LINES) {
      draft.errors.push(
        at(line, `The list goes on for more than ${MOST_LINES} lines, which is too long for one fleet.`),
      );
      return draft;
    }
  }
  const assembler = new Assembler(draft);
  for (const line of takeRemarks(takeHeading(lines, draft), draft)) assembler.read(line);
  assembler.finish();
  return draft;
}

import { createReadStream } from "node:fs";
import { basename, extname } from "node:path";
import { buffer } from "node:stream/consumers";
import { describeCard } from "../../shared/catalog/describe.ts";
import type { Fleet } from "../../shared/fleet/fleet.ts";
import { formatMessage, importFleets, MAX_INPUT_BYTES, TOO_LARGE } from "../../shared/fleet/import/index.ts";
import type { ImportedSquad, ImportOptions, Question } from "../../shared/fleet/import/index.ts";
import { normalizeFleet } from "../../shared/fleet/normalize.ts";
import { UsageError } from "./usage-error.ts";

const MOST_LISTED = 20;

export interface ReadOptions extends ImportOptions {
  /** Which squad of several to read: its name, or its number from 1. */
  readonly squad?: string;
}

/** A fleet, and what its reader should be told about how it was read. */
export interface Squad {
  readonly fleet: Fleet;
  readonly notes: readonly string[];
  readonly questions: readonly string[];
  readonly differences: readonly string[];
}

async function readText(path: string): Promise<string> {
  try {
    // Reading stops one byte past the limit, however large the file.
    const bytes = await buffer(createReadStream(path, { end: MAX_INPUT_BYTES, fd: path === "-" ? 0 : undefined }));
    if (bytes.length > MAX_INPUT_BYTES) throw new Error(TOO_LARGE);
    return new TextDecoder().decode(bytes);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${Error.isError(error) ? error.message : String(error)}`);
  }
}

function abridged(items: readonly string[], separator: string): string {
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more.`] : [];
  return [...items.slice(0, MOST_LISTED), ...more].join(separator);
}

function chooseSquad(squads: readonly ImportedSquad[], path: string, wanted: string | undefined): ImportedSquad {
  const [only] = squads;
  if (only && squads.length === 1 && (wanted === undefined || only.errors.length > 0)) return only;
  const numbered = squads.filter((_, index) => String(index + 1) === wanted);
  const named = squads.filter(({ name }) => name.toLowerCase() === wanted?.toLowerCase());
  const [chosen, another] = numbered.length > 0 ? numbered : named;
  if (chosen && !another) return chosen;
  const names = squads.map(({ name }, index) => `${index + 1} "${name}"`);
  const cause =
    wanted === undefined ? `${squads.length} squads` : `${chosen ? "several squads" : "no squad"} called "${wanted}"`;
  throw new UsageError(`${path} holds ${cause}. Choose one with "fleet --squad": ${abridged(names, ", ")}`);
}

function formatQuestion(question: Question): string {
  const { id, candidates, blocking } = question;
  const taken = blocking ? "" : " They cost the same, and the first was taken.";
  const advice = `Put the id after the name, as in [id ${candidates[0]?.id}], or use "fleet --choose ${id}=ID".`;
  return `${formatMessage(question).replace(/\.$/, ":")} ${candidates.map(describeCard).join("; ")}.${taken} ${advice}`;
}

/** Reads one squad from a file, or from standard input if the path is "-". */
export async function readSquad(path: string, options: ReadOptions = {}): Promise<Squad> {
  const squad = chooseSquad(importFleets(await readText(path), options), path, options.squad);
  if (!squad.fleet) {
    const causes = [...squad.errors.map(formatMessage), ...squad.questions.map(formatQuestion)];
    throw new UsageError(`${path}: ${abridged(causes, " ")}`);
  }
  const name = squad.name || (path === "-" ? "Fleet" : basename(path, extname(path)));
  return {
    fleet: normalizeFleet({ ...squad.fleet, name }),
    notes: squad.notes.map(formatMessage),
    questions: squad.questions.map(formatQuestion),
    differences: squad.differences.map(formatMessage),
  };
}

/** Reads a fleet to play with. It is not checked for legality. */
export async function readFleetFile(path: string): Promise<Fleet> {
  const { fleet, questions } = await readSquad(path);
  for (const question of questions) console.error(`${path}: ${question}`);
  return fleet;
}

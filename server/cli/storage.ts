import { resolve } from "node:path";
import { Option } from "commander";
import envPaths from "env-paths";
import type { StoreLocation } from "../store/store.ts";
import { UsageError } from "./usage-error.ts";

export function dataOption(): Option {
  return new Option("--data <folder>", "where matches are kept, unless DATABASE_URL is set").default(
    envPaths("wolf359", { suffix: "" }).data,
  );
}

/** Undefined if the variable is not set. An error never repeats the value, which holds a password. */
export function urlIn(variable: string, ...schemes: string[]): URL | undefined {
  const text = process.env[variable]?.trim();
  if (!text) return undefined;
  const url = URL.parse(text);
  if (url && schemes.includes(url.protocol.slice(0, -1))) return url;
  throw new UsageError(
    `${variable} must look like ${schemes[0]}://user:password@host. Percent-encode any of / ? # in the password.`,
  );
}

export interface Storage {
  readonly location: StoreLocation;
  /** In words, for a message. */
  readonly place: string;
  /** Names the setting that chose it. */
  problem(doing: string, error: unknown): UsageError;
}

export function storageFor(data: string): Storage {
  const url = urlIn("DATABASE_URL", "postgres", "postgresql")?.href;
  if (!url && !data) throw new UsageError("--data needs a folder.");
  const folder = resolve(data);
  const place = url ? "the database at DATABASE_URL" : folder;
  return {
    location: url ? { url } : { folder },
    place,
    problem(doing, error) {
      const { message, code } = error as NodeJS.ErrnoException;
      return new UsageError(`Cannot ${doing} ${place}${url ? "" : " (--data)"}: ${message || code}`);
    },
  };
}

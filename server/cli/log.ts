import { type Logger, pino } from "pino";

/** A database's error can carry a whole row, seed and all, in its other fields. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, code, stack } = error as NodeJS.ErrnoException;
  return { type: name, message, code, stack };
}

/** One line of JSON for each thing, on standard error. */
export function createLog(level: string, name: string): Logger {
  return pino(
    { level, name, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } },
    process.stderr,
  );
}

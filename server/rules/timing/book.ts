import type { ValueName, WindowName } from "./moments.ts";
import type { Ability, Modifier, Reach, Source } from "./source.ts";

/** Sources and rules come in hundreds of shapes, so what is read for every ship at every moment is copied into one. */
export interface Listed<Rule> extends Required<Reach>, Pick<Source, "id" | "kind" | "hidesAs"> {
  readonly source: Source;
  readonly rule: Rule;
}

function listed<Rule extends Reach>(source: Source, rule: Rule): Listed<Rule> {
  const { id, kind, hidesAs } = source;
  const { scope = "own", anyState = false, evenIfDestroyed = false } = rule;
  return { source, rule, id, kind, hidesAs, scope, anyState, evenIfDestroyed };
}

/** The sources in one match, filed by window and by value, so that those not in it cost nothing. */
export class Book {
  readonly #abilities = new Map<WindowName, Listed<unknown>[]>();
  readonly #modifiers = new Map<ValueName, Listed<unknown>[]>();
  readonly #sources: readonly Source[];

  constructor(sources: readonly Source[]) {
    this.#sources = sources;
    for (const source of sources) {
      for (const rule of source.abilities ?? [])
        this.#abilities.getOrInsert(rule.window, []).push(listed(source, rule));
    }
    for (const overrides of [false, true]) {
      for (const source of sources) {
        for (const rule of source.modifiers ?? []) {
          if (Boolean(rule.overrides) === overrides)
            this.#modifiers.getOrInsert(rule.value, []).push(listed(source, rule));
        }
      }
    }
  }

  source(kind: Source["kind"], id: string): Source | undefined {
    return this.#sources.find((source) => source.kind === kind && source.id === id);
  }

  abilities<Window extends WindowName>(window: Window): readonly Listed<Ability<Window>>[] | undefined {
    return this.#abilities.get(window) as Listed<Ability<Window>>[] | undefined;
  }

  modifiers<Name extends ValueName>(name: Name): readonly Listed<Modifier<Name>>[] | undefined {
    return this.#modifiers.get(name) as Listed<Modifier<Name>>[] | undefined;
  }
}

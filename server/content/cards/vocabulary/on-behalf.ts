import type { Ship } from "../../../../shared/protocol/board.ts";
import { isInPlay, labelOf, shipById } from "../../../../shared/protocol/pieces.ts";
import type { Aimed, Context, Target } from "../../../rules/timing/source.ts";
import { type Clause, all } from "./clauses.ts";

type Recast<Moment> = <Given extends Aimed<Moment>>(context: Given) => Given;

function recast<Moment>({ traits, hint, prepare, pay, resolve }: Clause<Moment>, as: Recast<Moment>): Clause<Moment> {
  return {
    traits,
    hint: hint && ((context): number => hint(as(context))),
    prepare: prepare && ((context): ReturnType<typeof prepare> => prepare(as(context))),
    pay: (context) => pay?.(as(context)),
    resolve: (use) => (isInPlay(as(use).ship) ? resolve?.(as(use)) : undefined),
  };
}

/** The clauses apply to the ship that the window opened for, as if it carried the card. */
export function forSubject<Moment>(...clauses: Clause<Moment>[]): Clause<Moment> {
  const clause = all(...clauses);
  const { when, targets } = clause;
  const as = <Given extends Context<Moment>>(context: Given): Given => ({ ...context, ship: context.subject });
  return {
    ...recast(clause, as),
    when: (context) => when?.(as(context)) !== false,
    targets: targets && ((context): readonly Target[] => targets(as(context))),
  };
}

/** The clauses apply to one of these ships, as if it carried the card. An option's id ends in "@" and that ship's. */
export function forOneOf<Moment>(
  candidates: (context: Context<Moment>) => readonly Ship[],
  ...clauses: Clause<Moment>[]
): Clause<Moment> {
  const clause = all(...clauses);
  const as: Recast<Moment> = (context) => {
    const [target = "", id = ""] = context.target.split("@");
    return { ...context, ship: shipById(context.game.board, id), target };
  };
  return {
    ...recast(clause, as),
    targets: (context) =>
      candidates(context).flatMap((ship) => {
        if (clause.when?.({ ...context, ship }) === false) return [];
        return (clause.targets?.({ ...context, ship }) ?? [{ id: "", label: "" }]).map((target) => ({
          ...target,
          id: `${target.id}@${ship.id}`,
          label: `for ${labelOf(ship)} ${target.label}`.trim(),
        }));
      }),
  };
}

/** Only those of the clause's targets whose ids pass the test. */
export function narrowed<Moment>(
  clause: Clause<Moment>,
  test: (id: string, context: Context<Moment>) => boolean,
): Clause<Moment> {
  return { ...clause, targets: (context) => clause.targets?.(context).filter(({ id }) => test(id, context)) ?? [] };
}

import { RULES } from "../../server/content/rules.ts";

/** Today's rules, with `change` called on each event and the state before the event goes out. */
export function rulesWith(change) {
  return (state, host) =>
    RULES(state, {
      ...host,
      emit(event) {
        change(event, state);
        host.emit(event);
      },
    });
}

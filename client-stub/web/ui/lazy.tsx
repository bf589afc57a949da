import type { ComponentType, FunctionComponent } from "preact";
import { Pending } from "./problem.tsx";
import { useLoaded } from "./use-loaded.ts";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): FunctionComponent<Props> {
  return function Lazy(props) {
    const { value: module, problem } = useLoaded(load);
    return module ? <module.default {...props} /> : <Pending problem={problem} />;
  };
}

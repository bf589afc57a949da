import type { ComponentType, VNode } from "preact";
import type { Prompt } from "../../../shared/protocol/prompts.ts";
import { ChoiceControl } from "./choice.tsx";
import type { ControlProps } from "./control.ts";
import { DiceControl } from "./dice.tsx";
import { EchoControl } from "./echo.tsx";
import { PlaceControl } from "./place.tsx";
import { PlanControl } from "./plan.tsx";
import { ShieldsControl } from "./shields.tsx";
import "./prompts.css";

/** A new kind of prompt does not compile until it has a control. */
const CONTROLS: { [Asked in Prompt as Asked["kind"]]: ComponentType<ControlProps<Asked>> } = {
  choice: ChoiceControl,
  plan: PlanControl,
  shields: ShieldsControl,
  place: PlaceControl,
  echo: EchoControl,
  dice: DiceControl,
};

export function Decision(props: ControlProps<Prompt>): VNode {
  const Control = CONTROLS[props.prompt.kind] as ComponentType<ControlProps<Prompt>>;
  return <Control key={props.prompt.id} {...props} />;
}

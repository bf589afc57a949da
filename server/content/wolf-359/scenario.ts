import { CUBE } from "../../../shared/protocol/cube.ts";
import type { Scenario } from "../../rules/ruleset.ts";
import type { Source } from "../../rules/timing/source.ts";
import { applySignal, checkClock, endWithLastShip, finish, signalProblem } from "./ending.ts";
import { scoreAttack, scoreCoordinatedAttack } from "./scoring.ts";
import { deploy, placeWreck, startDeployment } from "./setup.ts";
import { cubeAttack, declareVolley } from "./volley.ts";
import { WRECKS } from "./wrecks.ts";

const alliedFleets: Source = {
  id: "alliedFleets",
  kind: "rule",
  abilities: [scoreAttack, endWithLastShip],
  modifiers: [
    { value: "mayAttack", overrides: true, apply: (may, { moment }) => may && moment.defender.id === CUBE.id },
  ],
};

export const wolf359: Scenario = {
  stepsAt: {
    setup: [...WRECKS.map(() => ({ name: "placeWreck" })), { name: "startDeployment" }],
    playersFired: [{ name: "declareVolley" }, { name: "scoreCoordinatedAttack" }],
    roundEnd: [{ name: "checkClock" }],
  },
  steps: { placeWreck, startDeployment, deploy, declareVolley, cubeAttack, scoreCoordinatedAttack, checkClock, finish },
  sources: [alliedFleets],
  signalProblem,
  applySignal,
};

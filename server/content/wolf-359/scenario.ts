import { CUBE } from "../../../shared/protocol/cube.ts";
import { isShip } from "../../../shared/protocol/pieces.ts";
import type { Scenario } from "../../rules/ruleset.ts";
import type { Source } from "../../rules/timing/source.ts";
import { applySignal, checkClock, endWithLastShip, finish, signalProblem } from "./ending.ts";
import { scoreAttack, scoreCoordinatedAttack, scoreEffect } from "./scoring.ts";
import { deploy, placeWreck, startDeployment } from "./setup.ts";
import { cubeAttack, declareVolley } from "./volley.ts";
import { WRECKS } from "./wrecks.ts";

const alliedFleets: Source = {
  id: "alliedFleets",
  kind: "rule",
  abilities: [scoreAttack, scoreEffect],
  modifiers: [
    {
      value: "mayAttack",
      overrides: true,
      evenIfDestroyed: true,
      apply: (may, { moment }) => may && moment.defender.id === CUBE.id,
    },
    {
      value: "mayDamage",
      overrides: true,
      evenIfDestroyed: true,
      apply: (may, { ship, moment: { target } }) => may && (!isShip(target) || target.seat === ship.seat),
    },
  ],
};

export const wolf359: Scenario = {
  stepsAt: {
    setup: [...WRECKS.map(() => ({ name: "placeWreck" })), { name: "startDeployment" }],
    playersFired: [{ name: "declareVolley" }, { name: "scoreCoordinatedAttack" }],
    roundEnd: [{ name: "checkClock" }],
  },
  steps: { placeWreck, startDeployment, deploy, declareVolley, cubeAttack, scoreCoordinatedAttack, checkClock, finish },
  betweenSteps: endWithLastShip,
  sources: [alliedFleets],
  signalProblem,
  applySignal,
};

interface DamageCardFacts {
  readonly name: string;
  readonly copies: number;
  readonly summary: string;
}

export const DAMAGE_DECK = {
  directHit: { name: "Direct Hit", copies: 4, summary: "1 extra damage at once." },
  warpCoreBreach: {
    name: "Warp Core Breach",
    copies: 3,
    summary:
      "A Critical on a roll each Planning Phase destroys the ship. Action: eject the core, for a top speed of 1.",
  },
  minorExplosion: { name: "Minor Explosion", copies: 2, summary: "One roll at once: 1 damage on a Hit." },
  powerDisruption: { name: "Power Disruption", copies: 2, summary: "An auxiliary power token at once." },
  munitionsFailure: { name: "Munitions Failure", copies: 2, summary: "One Weapon upgrade is lost at once." },
  stunnedHelmsman: { name: "Stunned Helmsman", copies: 2, summary: "No dice on the ship's next attack." },
  consoleFire: {
    name: "Console Fire",
    copies: 2,
    summary: "A Hit on a roll as each Combat Phase begins is 1 damage. Action: put it out.",
  },
  communicationsFailure: { name: "Communications Failure", copies: 2, summary: "Skill 0 once this round is over." },
  injuredCaptain: { name: "Injured Captain", copies: 2, summary: "No captain's ability and no Elite Talents." },
  engineRoomFire: { name: "Engine Room Fire", copies: 2, summary: "Every 90° turn is red." },
  minorHullBreach: {
    name: "Minor Hull Breach",
    copies: 2,
    summary: "A Hit on a roll after a red maneuver is 1 damage.",
  },
  jostledNavigator: { name: "Jostled Navigator", copies: 2, summary: "Bumping a ship or an obstacle is 1 damage." },
  damagedSensorArray: {
    name: "Damaged Sensor Array",
    copies: 2,
    summary: "The action bar is out of use. Action: repair it on a Hit.",
  },
  structuralDamage: { name: "Structural Damage", copies: 2, summary: "1 less agility. Action: repair it on a Hit." },
  weaponsMalfunction: {
    name: "Weapons Malfunction",
    copies: 2,
    summary: "1 less primary weapon die. Action: repair it on a Hit or a Critical.",
  },
} as const satisfies Record<string, DamageCardFacts>;

export type DamageCardId = keyof typeof DAMAGE_DECK;

export function damageCardFacts(id: string): DamageCardFacts {
  return DAMAGE_DECK[id as DamageCardId];
}

import type { Attack, Weapon } from "./types.ts";

declare module "../timing/moments.ts" {
  interface Values {
    /** The skills, besides its usual one, at which it gets a turn to fire. It still makes one normal attack. */
    specialFiringSkills: { value: readonly number[]; moment: null };
    /** Whether a weapon may be fired in the turn at this skill. By default, only the usual turn serves. */
    firesAtSkill: { value: boolean; moment: { readonly weapon: Weapon; readonly skill: number } };
    /** The weapons with which it may attack the same ship again, now that this attack is over. */
    followUps: { value: readonly Weapon[]; moment: Attack };
  }
}

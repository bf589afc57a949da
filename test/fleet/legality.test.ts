import assert from "node:assert/strict";
import { checkFleet } from "../../shared/fleet/check.ts";
import { formatChoiceSchema } from "../../shared/fleet/formats.ts";
import { PRESETS } from "../../shared/fleet/presets.ts";
import { fleet, ID, problems } from "./support.ts";

const GENERIC = [ID.galaxy, ID.federation];
const MAXWELL = "benjamin_maxwell_u_s_s_yaeger";

const LEGAL: Record<string, string[]> = {
  "slots added by a captain": [ID.galaxy, ID.styles, ID.positronBeam],
  "a chain of added slots": [
    ID.miranda,
    ID.federation,
    "b_elanna_torres_71280",
    "cold_storage_unit_op5prize",
    ...Array(4).fill(ID.photons),
  ],
  "a talent in an admiral's slot": [ID.galaxy, ID.federation, ID.admiralKirk, ID.engage],
  "a talent in a flagship's slot": [ID.galaxy, ID.federation, ID.independentFlagship, ID.engage],
  "Lore with a talent for another faction's captain": [ID.galaxy, "lore_71522", "klingon_honor_71448"],
  "Jem'Hadar crew on a Jem'Hadar ship": [ID.jemHadarAttackShip, ID.dominion, "3082"],
  "Voyager's own upgrades": [ID.voyager, ID.federation, "ablative_generator_71280", "transphasic_torpedoes_71280"],
  "Warp Drive Refit on a slow ship": ["interceptor_5_71445", ID.kira, "warp_drive_refit_71445"],
  "Vulcan High Command and its slots": [
    "ti_mur_71508",
    "soval_71446",
    "vulcan_high_command_0_2_71446",
    ID.worf,
    ID.data,
    ID.konmel,
  ],
};

const ILLEGAL: Record<string, [string[], RegExp]> = {
  "no captain": [[ID.galaxy], /needs a captain/],
  "two captains": [
    [ID.galaxy, ID.picard, ID.riker],
    /has 1 captain slot but carries Jean-Luc Picard and William T. Riker: remove 1/,
  ],
  "a talent without an icon": [[ID.galaxy, ID.riker, ID.engage], /no talent slots but carries Engage/],
  "too many weapons": [[...GENERIC, ID.photons, ID.photons], /1 weapon slot/],
  "a card for another ship": [
    ["federation_starship_71280", ID.federation, "ablative_generator_71280"],
    /needs the U.S.S. Voyager/,
  ],
  "a card for another class": [[ID.keldon, ID.dominion, "3082"], /needs a Jem'Hadar ship/],
  "a card for another faction's captain": [[ID.vorcha, ID.picard, "klingon_honor_71448"], /needs a Klingon captain/],
  "Lore with a talent for a smaller hull": [
    [ID.galaxy, "lore_71522", "first_strike_3rd_wing_attack_ship"],
    /hull of 3 or less/,
  ],
  "a hull raised past a card's limit": [
    [ID.reliant, ID.federation, ID.independentFlagship, "phaser_strike_71445"],
    /hull of 3 or less/,
  ],
  "Warp Drive Refit on a fast ship": [[ID.voyager, ID.federation, "warp_drive_refit_71445"], /dial stops at speed 3/],
  "two Ion Thrusters": [
    [ID.keldon, ID.dominion, ...Array(2).fill("ion_thrusters_3rd_wing_attack_ship")],
    /only one Ion Thrusters/,
  ],
  "another faction's flagship": [[...GENERIC, ID.klingonFlagship], /needs a Klingon ship/],
  "a station as flagship": [[ID.deepSpace9, ID.federation, ID.independentFlagship], /not a station/],
  "a generic fleet captain": [[...GENERIC, "federation_collectiveop2"], /needs a unique captain/],
  "a fleet captain on another faction's ship": [
    [ID.vorcha, ID.picard, "federation_collectiveop2"],
    /needs a Federation ship/,
  ],
  "one name as captain and as crew": [[ID.galaxy, ID.captainWorf, ID.worf], /Worf is unique/],
};

function assertOnly(found: string[], expected: RegExp) {
  assert.equal(found.length, 1, found.join("\n"));
  assert.match(found[0], expected);
}

describe("legality", () => {
  for (const [name, ship] of Object.entries(LEGAL)) {
    it(`allows ${name}`, () => assert.deepEqual(problems(fleet(ship)), []));
  }
  for (const [name, [ship, expected]] of Object.entries(ILLEGAL)) {
    it(`refuses ${name}`, () => assertOnly(problems(fleet(ship)), expected));
  }

  it("allows every preset", () => {
    for (const preset of Object.values(PRESETS)) assert.deepEqual(problems(preset), []);
  });

  it("allows one admiral, one station and one resource", () => {
    assertOnly(problems(fleet([...GENERIC, ID.admiralKirk], [...GENERIC, ID.admiralDukat])), /only one admiral/);
    assertOnly(problems(fleet([ID.deepSpace9, ID.federation], [ID.station, ID.federation])), /only one station/);
    const twoResources = { ...fleet([...GENERIC, ID.independentFlagship]), resources: [ID.eliteDie] };
    assertOnly(problems(twoResources), /only one resource, but this one has Elite Attack Die and Flagship/);
  });

  it("keeps a squadron bare, listed and beside a large ship", () => {
    assert.deepEqual(problems(fleet(GENERIC, [ID.fighter])), []);
    assertOnly(problems(fleet(GENERIC, [ID.fighter, ID.picard])), /takes no cards/);
    assertOnly(problems(fleet([ID.miranda, ID.federation], [ID.fighter])), /hull of 4 or more/);
    assertOnly(problems({ ...fleet(GENERIC), resources: [ID.fighters] }), /listed among the ships/);
  });

  it("holds the sideboard to one card of a type, 20 SP and unique names", () => {
    const withSideboard = (...sideboard: string[]) => problems({ ...fleet([ID.galaxy, ID.riker]), sideboard });
    assert.deepEqual(withSideboard(ID.picard, ID.cheatDeath, ID.worf, ID.quantums), []);
    assertOnly(withSideboard(ID.worf, ID.data), /1 crew slot/);
    assertOnly(withSideboard("borg_alcove_71444"), /no borg slots/);
    assertOnly(withSideboard(ID.picard, ID.varel, ID.photons), /cost 21 SP, 1 over/);
    assertOnly(withSideboard(ID.riker), /Riker is unique/);
  });

  it("gives every problem at once", () => {
    const overloaded = [ID.cube138, ID.picard, ID.riker, "3082"];
    assert.equal(problems(fleet(overloaded, [ID.voyager, ID.picard], GENERIC)).length, 4);
  });

  it("reports ids that it cannot use instead of throwing", () => {
    assert.deepEqual(problems(fleet([ID.picard, "constructor", ID.galaxy])), [
      "Jean-Luc Picard is a captain card and cannot be a ship.",
      'No card of this event has the id "constructor".',
      "Galaxy Class is a ship card and cannot be carried.",
    ]);
  });

  it("warns of inert cards and of a flagship that nobody carries", () => {
    const { legal, warnings } = checkFleet({ ...fleet([...GENERIC, "3023"]), resources: [ID.flagship] });
    assert.equal(legal, true);
    assert.match(warnings.join("\n"), /Joachim does nothing.*\n.*Flagship resource is paid for/);
  });
});

describe("formats", () => {
  const october = { name: "october-2014" } as const;
  const collective = { name: "collective" } as const;
  const small = [ID.miranda, ID.federation];
  const prebuilt = [GENERIC, GENERIC, [ID.voyager, ID.picard]];

  it("limits Open to 120 SP, or to the figure set", () => {
    assertOnly(problems(fleet(...Array(5).fill(GENERIC))), /costs 130 SP, 10 over the limit of 120/);
    assert.deepEqual(problems(fleet(...Array(5).fill(GENERIC)), { limit: 130 }), []);
    assert.deepEqual(problems(fleet(...Array(5).fill(GENERIC)), { prices: "later" }), []);
  });

  it("asks October 2014 for three ships of 50 SP at most", () => {
    assertOnly(problems(fleet(small, small), october), /2 ships and needs at least 3/);
    const fifty = [ID.enterpriseD, ID.picard, ID.cheatDeath, ID.photons, ID.quantums];
    assert.deepEqual(problems(fleet(fifty, small, small), october), []);
    assertOnly(problems(fleet([...fifty, ID.worf], small, small), october), /53 SP, 3 over the limit of 50/);
  });

  it("lets a ship of 43 SP or more pass the cap with 8 SP of upgrades", () => {
    const cube = [ID.cube138, ID.picard, ID.admiralDukat, "cutting_beam_71283"];
    assert.deepEqual(problems(fleet(cube, small, small), october), []);
    assertOnly(problems(fleet([...cube, "borg_alcove_71444"], small, small), october), /12 SP, 4 over the limit of 8/);
  });

  it("allows Collective 90 SP and a booster ship of 30", () => {
    const booster = [ID.yeager, MAXWELL, "photon_torpedoes_u_s_s_yaeger"];
    assert.deepEqual(problems(fleet(...prebuilt), collective), []);
    assert.deepEqual(problems(fleet(...prebuilt, booster), collective, "yeager"), []);
    assert.deepEqual(problems(fleet(...prebuilt, booster), collective), []);
    assertOnly(problems(fleet(...prebuilt, booster), collective, "gavroche"), /no ship from the Gavroche booster/);
    assertOnly(
      problems(fleet(...prebuilt, [...booster, "elizabeth_shelby_u_s_s_yaeger"]), collective),
      /2 over the limit of 30/,
    );
    assertOnly(problems(fleet(...prebuilt, small, booster), collective), /Without its booster ship.*106 SP/);
  });

  it("keeps the booster ship to one copy of the booster's own cards", () => {
    const torpedoes = "photon_torpedoes_u_s_s_yaeger";
    assertOnly(problems(fleet(...prebuilt, [ID.yeager, MAXWELL, ID.worf]), collective, "yeager"), /remove Worf/);
    assertOnly(
      problems(fleet(...prebuilt, [ID.yeager, ID.federation, torpedoes, torpedoes]), collective),
      /remove Photon/,
    );
  });

  it("refuses figures and names that make no sense", () => {
    for (const choice of [{ limit: -1 }, { limit: 1.5 }, { name: "standard" }, { cap: 50 }]) {
      assert.equal(formatChoiceSchema.safeParse(choice).success, false);
    }
  });
});

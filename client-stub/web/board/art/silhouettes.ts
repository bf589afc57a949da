// Each silhouette is the port half of a ship that faces along x, within 18 units of the origin. It is drawn mirrored.

/** Half of an ellipse on the centre line. */
function saucer(x: number, halfLength: number, halfWidth: number): string {
  return `M${x + halfLength} 0A${halfLength} ${halfWidth} 0 0 1 ${x - halfLength} 0z`;
}

function bar(from: number, to: number, y: number, width: number): string {
  return `M${to} ${y + width / 2}H${from}v${-width}H${to}q${width} ${width / 2} 0 ${width}z`;
}

/** A counter-clockwise run of x,y pairs. */
function plate(points: string): string {
  return `M${points}z`;
}

function starfleet(primaryHull: string, tail: number, nacelles: number): string {
  return (
    primaryHull + bar(tail, 2, 0, 5) + plate(`-5,0 -9,${nacelles} -11,${nacelles} -9,0`) + bar(-17, -5, nacelles, 2.6)
  );
}

const CONSTITUTION = starfleet(saucer(9, 8, 8), -10, 6.5);
const BIRD_OF_PREY = saucer(13, 4, 2.6) + plate("11,1 0,1.5 -2,5 -3,15 4,16 -7,17 -11,5 -14,3 -14,0 11,0");
const BATTLECRUISER =
  saucer(14, 3.5, 4.5) + plate("12,1 -1,1.2 -2,6 -7,13 -12,13 -10,4 -12,0 12,0") + bar(-17, -6, 13, 2.4);
const CARDASSIAN = saucer(11, 6, 5) + plate("9,3 6,9 0,13 -2,12 0,4 -12,2 -17,5 -15,0 9,0");
const FIGHTERS = plate("16,0 7,4 9,0") + plate("1,10 -9,14 -7,10 -9,6") + plate("-7,0 -16,4 -14,0");
const BORG_CUBE = plate("14,0 14,14 3,14 3,12 -3,12 -3,14 -14,14 -14,0");

/** By the id of the ship's class. */
const SILHOUETTES: Readonly<Record<string, string>> = {
  5000: starfleet(saucer(8, 9, 12), -11, 8),
  5001: saucer(6, 10, 10) + plate("2,9 -8,9 -8,0 2,0") + bar(-16, -3, 9.5, 2.8),
  5002: CONSTITUTION,
  5003: plate("15,0 15,2.5 10,3.5 7,8 4,8 3,12 -9,12 -10,7 -7,5 -13,3 -13,0"),
  5004:
    plate("18,0 14,3.5 8,2.5 6,9 0,14 -8,14 -11,7 -18,0 -8,3 -5,9 0,9 2,3 2,0") +
    bar(-15, 6, 0, 2) +
    bar(-9, 2, 14, 2.4),
  5005: plate("17,0 10,3 4,2 3,8 7,17 0,16 -3,11 -4,12 -6,7 -8,7 -9,3 -14,0"),
  5006: plate("14,0 12,4 5,3 2,10 -6,10 -6,4 -13,2 -13,0") + bar(-9, 4, 11, 2.6),
  5007: saucer(4, 10, 7) + plate("2,5 -6,14 -10,14 -7,4 -14,0 2,0") + bar(-14, -1, 14, 2.4),
  5008: plate("15,0 15,1.4 18,1.6 17,4 11,4 9,2.2 1,3 -2,7 -6,12 -11,12 -11,5 -14,3 -14,0") + bar(-16, -4, 12.5, 3),
  5009: BATTLECRUISER,
  5010: plate("18,0 15,4.5 10,3 4,4 1,12 4,14 -2,16 -9,14 -11,8 -17,8 -17,5 -13,3 -13,0"),
  5011: BATTLECRUISER + plate("-3,4 -14,4 -14,0 -3,0"),
  5012: CARDASSIAN,
  5013: plate("17,2 4,5 2,9 13,13 0,15 -9,11 -6,5 -16,3 -10,0 8,0"),
  5014: saucer(3, 11, 6.5) + plate("1,5 -3,12 -6,12 -6,3") + bar(-13, 2, 12, 2.4) + plate("17,2 11,4 11,1"),
  5015: plate("16,3 8,3 1,2.5 0,8 6,15 -4,15 -12,10 -15,0 12,0"),
  5016: BIRD_OF_PREY,
  5017:
    "M16 0A16 16 0 0 1-16 0h3A13 13 0 0 0 13 0z" +
    saucer(0, 6, 6) +
    bar(0, 13, 0, 2) +
    plate("0,1.5 -7,13 -8.5,12 -1.5,0"),
  5020: BIRD_OF_PREY + plate("4,4 -15,6 -15,0 4,0"),
  5021: CARDASSIAN + plate("2,5 -7,5 -9,8 -12,8 -11,0 2,0"),
  5022: starfleet(saucer(10.5, 7, 7), -14, 5.5),
  5023: plate("13,0 10,4 3,3 4,9 -3,11 -7,4 -11,0"),
  5024: saucer(4, 11, 14) + bar(-14, -4, 8.5, 3) + plate("-5,2 -15,5 -15,0 -5,0"),
  nova_class: starfleet(plate("15,0 15,2 10,5 3,7 0,0"), -11, 7),
  raptor_class: plate("17,0 11,3 8,1.6 1,2.5 -7,12 -14,12 -9,5 -13,0"),
  jem_hadar_battleship: plate("13,0 18,4 6,6 2,11 9,16 -10,17 -8,10 -17,8 -14,0"),
  bajoran_scout_ship: plate("12,0 8,3 0,4 -3,10 -9,10 -8,3 -11,0"),
  federation_attack_fighter: FIGHTERS,
  hideki_class_attack_fighter: FIGHTERS + saucer(10, 3, 4),
  borg_sphere: saucer(0, 14, 14),
  species_8472_bioship: plate("18,0 8,2 15,7 3,5 -4,4 -16,11 -9,2 -17,0"),
  kazon_raider: saucer(7, 10, 5) + plate("2,4 -6,5 -9,10 -12,10 -11,3 -17,0 2,0"),
  intrepid_class: starfleet(saucer(7, 11, 6.5), -14, 7),
  tholian_vessel: plate("17,0 -8,5 -14,11 -12,3 -15,0"),
  d_kyr_class: plate("18,0 5,4 -12,3 -18,0") + plate("0,0 -1,13 -7,13 -8,0"),
  bajoran_interceptor: plate("15,0 6,3 2,6 7,14 -1,14 -7,5 -12,3 -12,0"),
  borg_tactical_cube: BORG_CUBE,
  gorn_raider: plate("15,0 13,4 -1,4 -2,8 -8,8 -9,4 -13,0") + bar(-14, 4, 10, 4),
  saber_class: plate("15,0 9,7 0,10 -4,8 -5,3 -13,2 -13,0") + bar(-12, 1, 10.5, 3),
  maquis_raider: plate("15,0 11,3 3,4 0,7 -4,15 -8,15 -8,6 -13,5 -13,0"),
  constitution_refit_class: CONSTITUTION,
  jem_hadar_battle_cruiser: plate("17,0 11,4 3,5 -3,13 -7,13 -8,5 -16,3 -14,0") + bar(-15, 5, 14, 2.6),
  borg_type_03: plate("16,0 16,5 6,5 6,14 -3,14 -3,8 -10,8 -10,12 -16,12 -16,0"),
  suurok_class: plate("18,0 8,2.6 -18,1.5 -18,0") + plate("-7,0 -7,11 -11,11 -11,0"),
  aerie_class: plate("12,0 10,4 1,6 -10,6 -11,0") + bar(-12, -1, 8, 3),
};

const UNKNOWN_CLASS = plate("14,0 -12,10 -7,0");

export function silhouetteOf(shipClass: string | undefined): string {
  return SILHOUETTES[shipClass ?? ""] ?? UNKNOWN_CLASS;
}

function plain(name, captain, ships) {
  return { name, ships: ships.map((ship) => ({ ship, cards: [captain] })) };
}

/** 120 SP each, from cards that have no text, for tests that are about something other than cards. */
export const PLAIN_FLEETS = {
  federation: plain("Federation", "2003", ["1002", "federation_starship_71280", "1049", "1031", "1010"]),
  klingon: plain("Klingon", "2005", ["1018", "1006", "1039", "1033", "1029"]),
  romulan: plain("Romulan", "2007", ["1012", "1004", ...Array(4).fill("romulan_starship_71278")]),
  dominion: plain("Dominion", "2036", ["dominion_starship_71524", "1041", "1020", "1037", "1037"]),
};

import assert from "node:assert/strict";
import { formatMessage } from "../../shared/fleet/import/index.ts";
import { errorsOf, ID, importOne, shipsIn } from "./support.ts";

const lastCard = (text: string) => shipsIn(text)[0].at(-1);

describe("namesakes", () => {
  const picard = "Galaxy Class\nJean-Luc Picard";

  it("tells them apart by id, set, cost and skill", () => {
    assert.equal(lastCard(`${picard}\nWorf [id 3069]`), ID.defiantWorf);
    assert.equal(lastCard(`${picard}\nWorf (from the Defiant)`), ID.defiantWorf);
    assert.equal(lastCard(`${picard}\nMiles O'Brien 2`), "3003");
    assert.equal(lastCard("Vor'cha Class\nMartok (skill 9)"), "2028");
  });

  it("reads a cost as the price on that ship", () => {
    assert.equal(lastCard("Vor'cha Class\nKlingon\nMiles O'Brien (3)"), "3003");
  });

  it("tells them apart by slot", () => {
    assert.equal(lastCard(`${picard}\nData`), ID.data);
    assert.equal(lastCard("Galaxy Class\nData"), "2043");
    assert.equal(lastCard(`${picard}\nGul Dukat`), ID.admiralDukat);
    assert.equal(shipsIn("D'deridex Class\nRomulan\nNuclear Missiles\nNuclear Warhead")[0][0], "1043");
  });

  it("puts a card that takes either of two slots where there is room", () => {
    assert.equal(lastCard("U.S.S. Raven\nFederation\nTom Paris\nThe Doctor"), "the_doctor_tech_71280");
    const command = shipsIn("Ti'Mur\nSoval\nVulcan High Command\nKoss\nMuroc\nKonmel")[0][2];
    assert.equal(command, "vulcan_high_command_0_2_71446");
  });

  it("prefers the ship's own faction, and says which card it took", () => {
    const text = "I.R.W. Khazara\nRomulan\nPhoton Torpedoes";
    assert.equal(lastCard(text), "3036");
    assert.match(
      importOne(text).notes.map(formatMessage).at(-1)!,
      /^Line 3: Took Photon Torpedoes \(Romulan weapon.*id 3036/,
    );
  });

  it("asks when that is not enough, and takes the answer", () => {
    const text = `${picard}\nPhoton Torpedoes`;
    const { fleet, questions } = importOne(text);
    assert.equal(fleet, undefined);
    assert.deepEqual(
      questions.map(({ id, blocking, candidates }) => [id, blocking, candidates.map(({ cost }) => cost)]),
      [["3", true, [5, 3, 4]]],
    );
    assert.equal(shipsIn(text, { answers: { 3: "3024" } })[0].at(-1), "3024");
    assert.match(errorsOf(text, { answers: { 3: ID.worf } })[0], /^Line 3: The answer "3002"/);
  });

  it("still asks, but reads the fleet, when the answer cannot change the price", () => {
    const { fleet, questions } = importOne("U.S.S. Defiant\nBenjamin Sisko\nWorf");
    assert.deepEqual(fleet?.ships[0].cards, [ID.sisko, ID.defiantWorf]);
    assert.deepEqual([questions[0].blocking, questions[0].candidates.length], [false, 2]);
  });

  it("names a later card as such, by name, class, set, skill or slot", () => {
    for (const text of [
      "U.S.S. Enterprise-E",
      "Enterprise-E",
      "Sovereign Class (30)",
      "Federation Starship (Sovereign Class) [30]",
      `${picard}\nData [71531] (3)`,
      `${picard}\nData (U.S.S. Enterprise-E)`,
      "Galaxy Class\nJean-Luc Picard 8 (Captain) [5]",
      `${picard}\nWilliam T. Riker`,
    ]) {
      assert.match(errorsOf(text).join("\n"), /^Line \d: .*is a later card, released after this event\.$/, text);
    }
  });

  it("says when it cannot use a remark", () => {
    assert.match(importOne(`${picard}\nEngage (my favourite)`).notes.at(-1)!.message, /Ignored "my favourite"/);
  });
});

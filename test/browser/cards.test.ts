import assert from "node:assert/strict";
import { PRESETS } from "../../client-stub/connection/index.ts";
import { summaryOf } from "../../shared/catalog/summaries/index.ts";
import { ID } from "../fleet/support.ts";
import { inspect, withChromium } from "./chromium.ts";
import { button } from "./playing.ts";

const FLEET = {
  name: "Kirk’s own",
  ships: [
    { ship: ID.enterpriseD, cards: [ID.kirk, ID.engage, ID.photons, ID.data] },
    { ship: ID.miranda, cards: [ID.federation] },
  ],
};

describe("cards, in the browser", function () {
  this.timeout(60_000);
  const site = withChromium();

  it("shows a face-down card to its owner alone, who can also set a card's mode", async () => {
    const { id, clients, players } = await site.server.match({}, [FLEET, PRESETS.klingon]);
    const [owner, rival] = await Promise.all(clients.map(({ token }) => site.open(`/play/${id}`, { token })));
    for (const page of [owner, rival]) {
      await button(page.getByRole("region", { name: "Fleets" }), /^R1/).click();
      await page.getByText(summaryOf(ID.photons)).waitFor();
    }
    await owner.getByText(summaryOf(ID.engage)).waitFor();
    await rival.getByText("Unknown talent").waitFor();
    assert.equal(await rival.getByText("Engage").count(), 0);
    assert.equal(await rival.getByRole("combobox").count(), 0);

    await owner
      .locator(".aboard", { hasText: summaryOf(ID.photons) })
      .getByRole("combobox")
      .selectOption("never");
    const { uid } = players[0].view.board.ships[0].cards.find((card) => card.id === ID.photons);
    await players[0].until(({ own }) => own.cardSecrets.modes[uid] === "never");
    await inspect(owner, "cards");
  });
});

import { signal } from "@preact/signals";
import type { ShipClass } from "../../../shared/catalog/types.ts";

// The catalog is large, so each part is fetched when something first asks for it. The page is usable meanwhile.

type Lookup<Found> = (card: string) => Found | undefined;

/** A component that calls the result is drawn again when the part arrives. */
function fetchedOnDemand<Found>(load: () => Promise<Lookup<Found>>): Lookup<Found> {
  const lookup = signal<Lookup<Found>>();
  let loading: Promise<unknown> | undefined;
  return (card) => {
    loading ??= load().then((loaded) => (lookup.value = loaded), console.error);
    return lookup.value?.(card);
  };
}

export const classOfCard = fetchedOnDemand<ShipClass>(async () => {
  const [{ findCard }, { classOf }] = await Promise.all([
    import("../../../shared/catalog/cards.ts"),
    import("../../../shared/catalog/classes.ts"),
  ]);
  return (id) => {
    const card = findCard(id);
    return card?.type === "ship" ? classOf(card) : undefined;
  };
});

export const summaryOfCard = fetchedOnDemand(
  async () => (await import("../../../shared/catalog/summaries/index.ts")).summaryOf,
);

export const nameOfCard = fetchedOnDemand<string>(async () => {
  const { findCard } = await import("../../../shared/catalog/cards.ts");
  return (id) => findCard(id)?.name;
});

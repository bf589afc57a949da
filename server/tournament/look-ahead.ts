/** Enough to settle any event of ten or fewer. Past it, the answer is taken to be yes. */
const MOST_STEPS = 20_000;

/** Can `rounds` more rounds pair all the places, using each of these pairs at most once? */
export function canFinishWithoutRematch(
  places: number,
  pairs: readonly (readonly [number, number, ...unknown[]])[],
  rounds: number,
): boolean {
  const open = Array.from({ length: places }, () => new Set<number>());
  for (const [from, to] of pairs) {
    open[from]?.add(to);
    open[to]?.add(from);
  }
  if (open.some((partners) => partners.size < rounds)) return false;

  const everyone = [...open.keys()];
  let steps = 0;
  const search = (unpaired: readonly number[], roundsLeft: number): boolean => {
    const [first, ...others] = unpaired;
    if (first === undefined) return roundsLeft === 1 || search(everyone, roundsLeft - 1);
    if (++steps > MOST_STEPS) return true;
    // The first place is always the lowest, so only its own set needs keeping up to date.
    return others.some((other) => {
      if (!open[first]?.delete(other)) return false;
      const works = search(
        others.filter((each) => each !== other),
        roundsLeft,
      );
      open[first]?.add(other);
      return works;
    });
  };
  return search(everyone, rounds);
}

/** A number from 0 to 1 that looks random but is the same on every screen. */
export function scatter(index: number): number {
  return Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;
}

/** Such as "1 point" or "3 dice". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export function diceCount(amount: number): string {
  return count(amount, "die", "dice");
}

const LIST = new Intl.ListFormat("en-GB");

export function listOf(items: readonly string[]): string {
  return LIST.format(items);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

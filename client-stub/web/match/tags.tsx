import type { VNode } from "preact";

/** Such as "Evade" or "Evade ×2", and "" for none. */
export function tally(name: string, tokens: number): string {
  return tokens > 1 ? `${name} ×${tokens}` : tokens === 1 ? name : "";
}

/** Empty tags are left out. */
export function Tags({ tags, class: kind = "" }: { tags: readonly string[]; class?: string }): VNode {
  return (
    <>
      {tags.filter(Boolean).map((tag, index) => (
        <span key={index} class={`tag ${kind}`}>
          {tag}
        </span>
      ))}
    </>
  );
}

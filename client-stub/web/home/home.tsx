import type { VNode } from "preact";

export function Home(): VNode {
  return <h1>The Battle of Wolf 359</h1>;
}

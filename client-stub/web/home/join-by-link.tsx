import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../ui/problem.tsx";

export function JoinByLink(): VNode {
  const [link, setLink] = useState("");
  const [problem, setProblem] = useState<string>();
  const follow = (event: Event): void => {
    event.preventDefault();
    const [path] = /\/(play|watch|replay)\/[\w-]+\S*/.exec(link) ?? [];
    if (path) location.assign(path);
    else setProblem("That is not a table’s link. It should contain /play/ or /watch/.");
  };
  return (
    <form class="panel stack" onSubmit={follow}>
      <h2>Join or watch</h2>
      <label class="field">
        The link that you were sent
        <input required inputMode="url" value={link} onInput={(event) => setLink(event.currentTarget.value)} />
      </label>
      <button>Go to the table</button>
      <Problem text={problem} />
    </form>
  );
}

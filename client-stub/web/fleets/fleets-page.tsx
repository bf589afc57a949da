import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { importFleets } from "../../../shared/fleet/import/index.ts";
import { Problem } from "../ui/problem.tsx";
import { Editor } from "./editor/editor.tsx";
import type { Opened } from "./editor/use-work.ts";
import { Library } from "./library.tsx";
import { readSaved, type Saved } from "./saved.ts";
import "./fleets.css";

interface Screen {
  readonly opened?: Opened;
  readonly link?: string;
  readonly problem?: string;
}

function addressOf(saved: Saved | undefined): string {
  return saved ? `/fleets?saved=${saved.id}` : "/fleets";
}

/** A link opens as an unsaved fleet, so that following one changes nothing. */
function screenAtAddress(): Screen {
  if (location.hash) {
    const [squad, another] = importFleets(location.href);
    const isPlain = !another && squad?.questions.length === 0;
    return isPlain && squad.fleet ? { opened: { build: { fleet: squad.fleet, format: {} } } } : { link: location.href };
  }
  const id = new URLSearchParams(location.search).get("saved");
  if (id === null) return {};
  const saved = readSaved(id);
  if (saved) return { opened: { build: saved.build, saved } };
  return { problem: "That fleet is not saved in this browser. To share a fleet, export it as a link." };
}

export default function FleetsPage(): VNode {
  const [{ screen, visit }, setVisit] = useState(() => ({ screen: screenAtAddress(), visit: 0 }));
  const show = (next: Screen): void => setVisit((last) => ({ screen: next, visit: last.visit + 1 }));
  useLayoutEffect(() => {
    const follow = (): void => show(screenAtAddress());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const open = (opened: Opened): void => {
    history.pushState(null, "", addressOf(opened.saved));
    scrollTo(0, 0);
    show({ opened });
  };
  const showAddress = (saved: Saved): void => {
    if (location.href !== location.origin + addressOf(saved)) history.replaceState(null, "", addressOf(saved));
  };
  return (
    <>
      <div class="row spread">
        <h1>Fleet builder</h1>
        {screen.opened && <a href="/fleets">All fleets</a>}
      </div>
      <Problem text={screen.problem} />
      {screen.opened ? (
        <Editor key={visit} opened={screen.opened} onSaved={showAddress} />
      ) : (
        <Library key={visit} link={screen.link} onOpen={open} />
      )}
    </>
  );
}

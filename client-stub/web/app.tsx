import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Home } from "./home/home.tsx";
import { lazy } from "./ui/lazy.tsx";
import { DeadEnd, Page } from "./ui/page.tsx";

const FleetsPage = lazy(() => import("./fleets/fleets-page.tsx"));
const TablePage = lazy(() => import("./table/table-page.tsx"));
const EventPage = lazy(() => import("./events/event-page.tsx"));
const NewEvent = lazy(() => import("./events/new-event.tsx"));
const ReplayPage = lazy(() => import("./replay/replay-page.tsx"));

/** Links are ordinary links, so the address is read once for each page load. */
export function App(): VNode {
  const [fault] = useErrorBoundary((error) => console.error(error));
  if (fault)
    return <DeadEnd title="This page hit a fault" text="Reload it to carry on. Your matches are safe on the server." />;
  const [, route, id = ""] = location.pathname.split("/");
  if (route === "play" || route === "watch") return <TablePage id={id} isWatching={route === "watch"} />;
  if (route === "replay") return <ReplayPage id={id} />;
  if (route === "events") return id ? <EventPage id={id} /> : <NewEvent />;
  return <Page>{route === "fleets" ? <FleetsPage /> : <Home />}</Page>;
}

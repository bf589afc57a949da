import type { VNode } from "preact";
import { Home } from "./home/home.tsx";
import { lazy } from "./ui/lazy.tsx";
import { Page } from "./ui/page.tsx";

const FleetsPage = lazy(() => import("./fleets/fleets-page.tsx"));

/** Links are ordinary links, so the address is read once for each page load. */
export function App(): VNode {
  const [, route] = location.pathname.split("/");
  return <Page>{route === "fleets" ? <FleetsPage /> : <Home />}</Page>;
}

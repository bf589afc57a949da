import type { VNode } from "preact";
import { NameField } from "../ui/fields.tsx";
import { myEvents } from "../player.ts";
import { Hero } from "./hero.tsx";
import { JoinByLink } from "./join-by-link.tsx";
import { ListedTables } from "./listed-tables.tsx";
import { MyMatches } from "./my-matches.tsx";
import { OpenTable } from "./open-table.tsx";
import { PlayBot } from "./play-bot.tsx";
import "./home.css";

export function Home(): VNode {
  return (
    <>
      <section class="hero">
        <div class="stack">
          <h1>The Battle of Wolf 359</h1>
          <p class="muted">
            A Borg Cube is on its way to Earth. Fly beside your rivals, hide among the wrecks, and hit it harder than
            they do. A Star Trek: Attack Wing scenario for two to four players, with no sign-up.
          </p>
          <NameField />
        </div>
        <Hero />
      </section>
      <MyMatches />
      <div class="columns">
        <PlayBot />
        <OpenTable />
        <div class="stack">
          <ListedTables />
          <JoinByLink />
          <section class="panel stack" aria-label="Events">
            <h2>Events</h2>
            {myEvents.value.slice(0, 5).map(({ id, name }) => (
              <p key={id}>
                <a href={`/events/${id}`}>
                  <bdi>{name}</bdi>
                </a>
              </p>
            ))}
            <p>
              <a href="/events">Organize an event</a>
            </p>
          </section>
          <section class="panel stack">
            <h2>Between matches</h2>
            <p>
              <a href="/fleets">Build or import a fleet</a>
            </p>
            <p>
              <a href="/replay/file">Open a replay file</a>
            </p>
          </section>
        </div>
      </div>
    </>
  );
}

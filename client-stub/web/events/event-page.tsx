import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { EventView, OwnView } from "../../connection/index.ts";
import { describeFormat } from "../lobby/labels.ts";
import { client, myEvents, organizerKeys } from "../player.ts";
import { clearSecrets, secretInAddress } from "../ui/address-secrets.ts";
import { DeadEnd, Page } from "../ui/page.tsx";
import { Pending, Problem } from "../ui/problem.tsx";
import { useLoaded, usePolled } from "../ui/use-loaded.ts";
import { useTask } from "../ui/use-task.ts";
import { count } from "../ui/words.ts";
import { EntrantPanel } from "./entrant-panel.tsx";
import "./events.css";
import { OrganizerPanel } from "./organizer-panel.tsx";
import { Roster } from "./roster.tsx";
import { RoundPanel } from "./round-panel.tsx";
import { POLL, useSeatCall } from "./seat-call.tsx";
import { Standings } from "./standings.tsx";

const POLL_PER_ENTRANT = 25;
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

function Heading({ view: { settings, status, rounds } }: { view: EventView }): VNode {
  const stage = {
    registration: "Registration is open",
    running: `Round ${rounds.length} of ${settings.rounds}`,
    finished: "Final standings",
  };
  return (
    <div>
      <h1>
        <bdi>{settings.name}</bdi>
      </h1>
      <p class="muted">
        {stage[status]} · {describeFormat(settings.format)} · {count(settings.minutes, "minute")} a match
      </p>
    </div>
  );
}

function Acts({ view: { acts } }: { view: EventView }): VNode | null {
  return acts.length === 0 ? null : (
    <section class="panel stack" aria-label="Record">
      <h2>Record</h2>
      <ol class="plain-list note">
        {acts.map(({ at, text }, index) => (
          <li key={index}>
            {TIME.format(new Date(at))} {text}
          </li>
        ))}
      </ol>
    </section>
  );
}

function useBookmark(view: EventView | undefined, own: OwnView | undefined): void {
  const isMine = !!(own?.entrant ?? own?.organizer);
  useEffect(() => {
    if (!view || !isMine || myEvents.value.some(({ id }) => id === view.id)) return;
    myEvents.value = [{ id: view.id, name: view.settings.name }, ...myEvents.value];
  }, [view?.id, isMine]);
}

function Event({ id }: { id: string }): VNode {
  const api = client.event(id);
  const isProjector = new URLSearchParams(location.search).has("projector");
  const { value: own, ...owned } = usePolled(() => api.own(), POLL);
  // Both the view and the number who ask for it grow with the field, so a large event's players ask less often.
  const crowd = useRef(0);
  const { value: view, ...viewed } = usePolled(() => api.view(), Math.max(POLL, crowd.current * POLL_PER_ENTRANT));
  crowd.current = isProjector || own?.organizer ? 0 : (view?.entrants.length ?? 0);
  const problem = viewed.problem ?? owned.problem;
  const refresh = (): void => {
    owned.refresh();
    viewed.refresh();
  };
  const task = useTask();
  useSeatCall(isProjector ? undefined : own?.entrant?.table);
  useBookmark(view, own);
  if (!view || !own)
    return problem ? (
      <DeadEnd title="This event cannot be opened" text={problem} />
    ) : (
      <Page>
        <Pending problem={undefined} />
      </Page>
    );

  const props = { view, api, run: (change: () => Promise<unknown>) => task.run(() => change().finally(refresh)) };
  const latest = view.rounds.length;
  if (isProjector) {
    return (
      <main class="projector stack">
        <Heading view={view} />
        <div class="columns">
          {latest > 0 ? <RoundPanel {...props} round={latest} /> : <Roster {...props} />}
          {latest > 0 && <Standings view={view} />}
        </div>
      </main>
    );
  }
  return (
    <Page>
      <div class="row spread">
        <Heading view={view} />
        <div class="row no-print">
          <a class="button small" href="?projector" target="_blank">
            Projector view
          </a>
          <button type="button" class="small" onClick={() => print()}>
            Print
          </button>
          <a class="button small" href={`/api/events/${id}/standings.csv`} download="standings.csv">
            CSV
          </a>
          <a class="button small" href={`/api/events/${id}`} download="event.json">
            JSON
          </a>
        </div>
      </div>
      <div class="event-problem">
        <Problem text={task.problem ?? problem} />
      </div>
      <EntrantPanel {...props} own={own} />
      {own.organizer && <OrganizerPanel {...props} joinKey={own.organizer.joinKey} />}
      {latest > 0 && <Standings view={view} />}
      {view.rounds.map((_, index) => (
        <RoundPanel key={latest - index} {...props} round={latest - index} isOrganizer={!!own.organizer} />
      ))}
      <Roster {...props} organizer={own.organizer} />
      <Acts view={view} />
    </Page>
  );
}

async function claimKeyInAddress(id: string): Promise<true> {
  const key = secretInAddress("key");
  if (!key) return true;
  const { organizer } = await client.event(id).claim(key);
  if (organizer) organizerKeys.value = { ...organizerKeys.value, [id]: key };
  clearSecrets();
  return true;
}

export default function EventPage({ id }: { id: string }): VNode | null {
  const { value: isOpen, problem } = useLoaded(() => claimKeyInAddress(id));
  useEffect(() => {
    // A link that differs only after the # does not reload the page.
    const reload = (): void => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);
  if (problem) return <DeadEnd title="This link cannot be used" text={problem} />;
  return isOpen ? <Event id={id} /> : null;
}

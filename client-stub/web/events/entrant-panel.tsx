import type { VNode } from "preact";
import type { BoosterId } from "../../../shared/catalog/sets.ts";
import type { OwnView } from "../../connection/index.ts";
import { FleetPicker } from "../lobby/own-fleet.tsx";
import { secretInAddress } from "../ui/address-secrets.ts";
import { NameField, chosenName } from "../ui/fields.tsx";
import { count } from "../ui/words.ts";
import type { EventProps } from "./event-props.ts";

function Register({ api, run, joinKey }: EventProps & { joinKey: string }): VNode {
  return (
    <form
      class="panel row register no-print"
      onSubmit={(event) => {
        event.preventDefault();
        run(() => api.register(chosenName(), joinKey));
      }}
    >
      <NameField />
      <button class="primary">Register to play</button>
    </form>
  );
}

export function EntrantPanel({ own, ...props }: EventProps & { own: OwnView }): VNode | null {
  const { view, api, run } = props;
  const { entrant } = own;
  if (view.status === "finished") return null;
  if (!entrant) {
    const joinKey = own.organizer ? view.settings.organizerPlays && own.organizer.joinKey : secretInAddress("join");
    return joinKey ? <Register {...props} joinKey={joinKey} /> : null;
  }
  const { fleet, problems, isLocked, table } = entrant;
  const { name, checkedIn, dropped, fleet: fleetState } = view.entrants[entrant.number] ?? {};
  const isAccepted = fleetState === "legal" || fleetState === "accepted";
  const waiting = view.rounds.at(-1)?.bye === entrant.number ? "You have the bye this round." : "You are in.";
  const next = dropped
    ? "You have dropped out."
    : !isAccepted
      ? "Hand in a legal fleet."
      : !checkedIn
        ? "Check in when you are ready to play."
        : `${waiting} This page takes you to your seat when a round is paired.`;
  return (
    <section class="panel stack no-print" aria-label="Your entry">
      <div class="row spread">
        <h2>
          Playing as <bdi>{name}</bdi>
        </h2>
        <div class="row">
          {table && (
            <a class="button primary" href={`/play/${table}`}>
              Go to your table
            </a>
          )}
          {!checkedIn && (
            <button type="button" class="primary" onClick={() => run(() => api.act({ type: "checkIn" }))}>
              Check in
            </button>
          )}
          <button type="button" onClick={() => run(() => api.act({ type: dropped ? "return" : "drop" }))}>
            {dropped ? "Return to the event" : "Drop out"}
          </button>
        </div>
      </div>
      <p role="status">
        {fleet && `Your fleet: ${fleet.name}, ${count(fleet.ships.length, "ship")}${isLocked ? ", locked" : ""}. `}
        {!table && next}
      </p>
      {!isAccepted && problems.length > 0 && (
        <p class="problem">{problems.join(" ")} The organizer can accept it as an exception.</p>
      )}
      {!isLocked && (
        <FleetPicker
          format={view.settings.format}
          booster={entrant.booster as BoosterId | undefined}
          offersIllegal
          onChoose={(chosen) => run(() => api.act({ type: "submitFleet", fleet: chosen }))}
        />
      )}
    </section>
  );
}

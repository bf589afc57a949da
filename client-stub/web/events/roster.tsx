import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { newSecret } from "../../../shared/fairness/secret.ts";
import type { OwnView } from "../../connection/index.ts";
import { Tags } from "../match/tags.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { ReasonField } from "../ui/fields.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { ActButton } from "./act-buttons.tsx";
import type { EventProps } from "./event-props.ts";

const FLEET_STATES = {
  none: "no fleet",
  legal: "legal fleet",
  illegal: "illegal fleet",
  accepted: "fleet accepted as an exception",
};

function Manage({ entrant, problems = [], ...props }: EventProps & { entrant: number; problems?: string[] }): VNode {
  const { view, api, run } = props;
  const { checkedIn, dropped, rerollToken, fleet } = view.entrants[entrant] ?? {};
  const [reissued, setReissued] = useState<string>();
  const reissue = async (key = newSecret()): Promise<void> => {
    await api.organize({ type: "reissueSeat", entrant, key });
    setReissued(key);
  };
  return (
    <>
      <div class="row">
        {!checkedIn && <ActButton {...props} act={{ type: "checkIn", entrant }} label="Check in" />}
        <ActButton
          {...props}
          act={{ type: dropped ? "return" : "drop", entrant }}
          label={dropped ? "Bring back" : "Drop"}
        />
        <ActButton
          {...props}
          act={{ type: "awardRerollToken", entrant: rerollToken ? null : entrant }}
          label={`${rerollToken ? "Take back" : "Award"} the Reroll token`}
        />
        <button type="button" onClick={() => run(reissue)}>
          Reissue the seat
        </button>
      </div>
      {reissued && (
        <ShareLink
          label="Link to the seat"
          path={`/events/${view.id}#key=${reissued}`}
          note="It works once, and shuts out the player's old device."
        />
      )}
      {fleet === "illegal" && (
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            const reason = new FormData(event.currentTarget).get("reason") as string;
            run(() => api.organize({ type: "acceptFleet", entrant, reason }));
          }}
        >
          <p class="problem">{problems.join(" ") || "This fleet is illegal. Its player can tell you why."}</p>
          <ReasonField />
          <button>Accept the fleet as an exception</button>
        </form>
      )}
    </>
  );
}

export function Roster({ organizer, ...props }: EventProps & { organizer?: OwnView["organizer"] }): VNode {
  const { entrants, status, earlierAdmiral } = props.view;
  return (
    <section class={status === "registration" ? "panel stack" : "panel stack no-print"} aria-label="Players">
      <h2>Players ({entrants.length})</h2>
      {earlierAdmiral && (
        <p class="note">
          The earlier event’s Admiral is <bdi>{earlierAdmiral}</bdi>.
        </p>
      )}
      <ol class="plain-list">
        {entrants.map(({ name, fleet, checkedIn, dropped, rerollToken }, entrant) => (
          <li key={entrant} class="row spread my-match">
            <span class="row">
              <bdi>{name}</bdi>
              <Tags
                tags={[
                  FLEET_STATES[fleet],
                  dropped ? "dropped" : checkedIn ? "checked in" : "not checked in",
                  rerollToken ? "Reroll token" : "",
                ]}
              />
            </span>
            {organizer && status !== "finished" && (
              <span class="no-print">
                <DialogButton label="Manage" title={name} class="small">
                  {() => <Manage {...props} entrant={entrant} problems={organizer.problems[entrant]} />}
                </DialogButton>
              </span>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

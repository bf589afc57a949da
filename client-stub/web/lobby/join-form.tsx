import type { VNode } from "preact";
import type { TableView } from "../../connection/index.ts";
import { client } from "../player.ts";
import { NameField, chosenName } from "../ui/fields.tsx";
import { Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";
import { Terms } from "./terms.tsx";

interface JoinFormProps {
  readonly table: string;
  readonly view: TableView;
  readonly invite: string;
  readonly onSeated: () => void;
}

export function JoinForm({ table, view, invite, onSeated }: JoinFormProps): VNode {
  const task = useTask();
  const join = (event: Event): void => {
    event.preventDefault();
    task.run(() => client.takeSeat(table, invite, chosenName()).then(onSeated));
  };
  return (
    <form class="panel stack narrow" onSubmit={join}>
      <h1>
        Join <bdi>{view.seats[0]?.name}</bdi>’s table
      </h1>
      <Terms settings={view.settings} />
      <NameField />
      <button class="primary" disabled={task.isBusy}>
        Take a seat
      </button>
      <Problem text={task.problem} />
      <p>
        <a href={`/watch/${table}`}>Just watch</a>
      </p>
    </form>
  );
}

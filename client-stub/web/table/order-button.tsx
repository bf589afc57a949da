import type { VNode } from "preact";
import type { Order, TableConnection } from "../../connection/index.ts";
import { Problem } from "../ui/problem.tsx";
import { useTask } from "../ui/use-task.ts";

interface OrderButtonProps {
  readonly connection: TableConnection;
  readonly order: Order;
  readonly label: string;
  readonly class?: string;
  readonly onDone?: () => void;
}

/** Sends one order, and shows the reason if the server refuses it. */
export function OrderButton({ connection, order, label, class: kind, onDone }: OrderButtonProps): VNode {
  const task = useTask();
  return (
    <>
      <button
        type="button"
        class={kind}
        disabled={task.isBusy}
        onClick={() => task.run(() => connection.send(order).then(onDone))}
      >
        {label}
      </button>
      <Problem text={task.problem} />
    </>
  );
}

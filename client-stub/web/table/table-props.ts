import type { TableConnection, TableView } from "../../connection/index.ts";

/** The view is passed beside its connection so that a component's props change with every update. */
export interface TableProps {
  readonly connection: TableConnection;
  readonly view: TableView;
}

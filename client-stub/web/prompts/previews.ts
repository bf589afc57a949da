import { createContext } from "preact";

/** Whether the table lets the page show where a maneuver would end. */
export const PreviewsContext = createContext(true);

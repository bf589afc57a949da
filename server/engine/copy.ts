import rfdc from "rfdc";

/** A deep copy of plain data, several times quicker than structuredClone. */
export const copy = rfdc({ proto: true });

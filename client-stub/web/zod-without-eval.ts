import { config } from "zod/v4";

// The build puts this in the place of zod, which would otherwise try `eval` and trip the content security policy.
config({ jitless: true });

export * from "zod/v4";

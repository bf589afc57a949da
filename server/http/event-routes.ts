import { Router } from "express";
import { z } from "zod";
import {
  claimSchema,
  entrantActSchema,
  eventSettingsSchema,
  organizerActSchema,
  registerSchema,
} from "../../shared/events/requests.ts";
import { createdEventSchema, eventViewSchema, ownViewSchema } from "../../shared/events/views.ts";
import { tableIdSchema } from "../../shared/protocol/requests.ts";
import { NoSuchEvent } from "../tournament/errors.ts";
import type { Events } from "../tournament/events.ts";
import { standingsCsv } from "../tournament/views.ts";
import type { Spend } from "./guards.ts";
import type { Operation } from "./openapi.ts";
import { requirePlayer } from "./player.ts";
import { sendShared } from "./shared-json.ts";

interface Route<Body = unknown> extends Operation<Body> {
  readonly handle: (events: Events, request: { id: string; player: string; body: Body }) => Promise<unknown>;
}

function route<Body>(declared: Route<Body>): Route {
  return declared as Route;
}

/** One list serves the requests and the OpenAPI description. */
export const EVENT_ROUTES: readonly Route[] = [
  route({
    path: "/api/events",
    summary: "Create an event, and become its organizer",
    body: eventSettingsSchema,
    reply: createdEventSchema,
    handle: (events, { player, body }) => events.create(player, body),
  }),
  route({
    path: "/api/events/:id",
    summary: "Pairings, live scores and clocks, standings, and the organizer's acts",
    isPublic: true,
    reply: eventViewSchema,
    handle: (events, { id }) => events.view(id),
  }),
  route({
    path: "/api/events/:id/standings.csv",
    summary: "The standings, for a spreadsheet",
    isPublic: true,
    reply: z.string(),
    contentType: "text/csv",
    handle: async (events, { id }) => standingsCsv((await events.view(id)).standings),
  }),
  route({
    path: "/api/events/:id/me",
    summary: "Your fleet and table, and what only the organizer sees",
    reply: ownViewSchema,
    handle: (events, { id, player }) => events.ownView(id, player),
  }),
  route({
    path: "/api/events/:id/entrants",
    summary: "Register, with the key from the link to join",
    body: registerSchema,
    reply: ownViewSchema,
    handle: (events, { id, player, body }) => events.register(id, player, body.name, body.joinKey),
  }),
  route({
    path: "/api/events/:id/me",
    summary: "Hand in a fleet, check in, drop or return",
    body: entrantActSchema,
    reply: ownViewSchema,
    handle: (events, { id, player, body }) => events.actAsEntrant(id, player, body),
  }),
  route({
    path: "/api/events/:id/claims",
    summary: "Use the key of the organizer's private link, or of a reissued seat",
    body: claimSchema,
    reply: ownViewSchema,
    handle: (events, { id, player, body }) => events.claim(id, player, body.key),
  }),
  route({
    path: "/api/events/:id/acts",
    summary: "Act as the organizer",
    body: organizerActSchema,
    reply: ownViewSchema,
    handle: (events, { id, player, body }) => events.actAsOrganizer(id, player, body),
  }),
];

export function eventRoutes(events: Events, spend: Spend): Router {
  const router = Router();
  for (const { path, body: bodySchema, isPublic, contentType, handle } of EVENT_ROUTES) {
    const limits = bodySchema ? [spend(path.includes(":id") ? "eventChanges" : "events")] : [];
    router[bodySchema ? "post" : "get"](path, ...limits, async (request, response) => {
      const player = isPublic ? "" : requirePlayer(request);
      const id = tableIdSchema.default("").safeParse(request.params.id);
      if (!id.success) throw new NoSuchEvent();
      const reply = await handle(events, { id: id.data, player, body: bodySchema?.parse(request.body) });
      if (contentType) response.type(contentType).send(reply);
      else if (isPublic) await sendShared(request, response, reply as object);
      else response.json(reply);
    });
  }
  return router;
}

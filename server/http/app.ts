import { fileURLToPath } from "node:url";
import compression from "compression";
import express, { type Express } from "express";
import type { Tables } from "../match/hosting/tables.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Events } from "../tournament/events.ts";
import { botRoutes } from "./bot-routes.ts";
import { HttpError, answerErrors } from "./errors.ts";
import { EVENT_ROUTES, eventRoutes } from "./event-routes.ts";
import { openApi } from "./openapi.ts";
import { isLoopback, originOf } from "./origins.ts";
import { tableRoutes } from "./table-routes.ts";

export const WEB_APP = fileURLToPath(new URL("../../dist/web", import.meta.url));
const PAGES = ["/", "/fleets", "/play/:id", "/watch/:id", "/replay/:id", "/events", "/events/:id"];

export interface AppServices {
  readonly tables: Tables;
  readonly events: Events;
  readonly rooms: Rooms;
  readonly report: (error: unknown) => void;
  readonly hosts: () => readonly string[];
}

export function createApp({ tables, events, rooms, report, hosts }: AppServices): Express {
  return express()
    .disable("x-powered-by")
    .use(compression())
    .use((_request, response, next) => {
      // A page's address can hold an invite.
      response.set({ "referrer-policy": "no-referrer", "x-content-type-options": "nosniff" });
      next();
    })
    .get("/healthz", (_request, response) => {
      const isReady = !tables.time.isStopped;
      response.status(isReady ? 200 : 503).json({ status: isReady ? "ready" : "storage is down" });
    })
    .get("/api/origins", ({ socket, hostname }, response) => {
      // A proxy on this machine also calls from loopback, but under the site's name.
      const isLocal = isLoopback(socket.remoteAddress ?? "") && isLoopback(hostname.replace(/^\[|\]$/g, ""));
      response.json(isLocal ? hosts().map((host) => originOf(host, socket.localPort ?? 0)) : []);
    })
    .get("/api/openapi.json", (_request, response) => response.json(openApi(EVENT_ROUTES)))
    .use("/api", express.json({ limit: "32kb" }))
    .use("/api/tables", tableRoutes(tables, rooms))
    .use("/api", botRoutes(tables))
    .use(eventRoutes(events))
    .use("/assets", express.static(`${WEB_APP}/assets`, { immutable: true, maxAge: "1y" }))
    .get(PAGES, (_request, response) => response.sendFile("index.html", { root: WEB_APP }))
    .use(express.static(WEB_APP, { index: false }))
    .use(() => {
      throw new HttpError(404, "There is nothing at this address.");
    })
    .use(answerErrors(report));
}

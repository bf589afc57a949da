import { fileURLToPath } from "node:url";
import compression from "compression";
import express, { type Express } from "express";
import type { Tables } from "../match/hosting/tables.ts";
import type { Allowances } from "../rooms/allowances.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Events } from "../tournament/events.ts";
import { botRoutes } from "./bot-routes.ts";
import { HttpError, answerErrors } from "./errors.ts";
import { EVENT_ROUTES, eventRoutes } from "./event-routes.ts";
import { apiGuards, securityHeaders, spending } from "./guards.ts";
import { openApi } from "./openapi.ts";
import { isLoopback, originOf } from "./origins.ts";
import { tableRoutes } from "./table-routes.ts";

export const WEB_APP = fileURLToPath(new URL(".", import.meta.resolve("#web/index.html")));
const PAGES = ["/", "/fleets", "/play/:id", "/watch/:id", "/replay/:id", "/events", "/events/:id"];

export interface AppServices {
  readonly tables: Tables;
  readonly events: Events;
  readonly rooms: Rooms;
  readonly report: (error: unknown) => void;
  readonly allowances: Allowances;
  /** How many proxies stand in front. */
  readonly trustProxy: number;
  readonly onRequest: ((method: string, route: string, status: number, seconds: number) => void) | undefined;
  readonly hosts: () => readonly string[];
}

export function createApp({
  tables,
  events,
  rooms,
  report,
  hosts,
  allowances,
  trustProxy,
  onRequest,
}: AppServices): Express {
  const spend = spending(allowances);
  return express()
    .set("trust proxy", trustProxy)
    .use((request, response, next) => {
      const start = performance.now();
      // By route and never by address, since a table's id lets anyone watch.
      const route = (): string => String((request.route as { path: string | string[] } | undefined)?.path ?? "other");
      response.on("finish", () =>
        onRequest?.(request.method, route(), response.statusCode, (performance.now() - start) / 1000),
      );
      next();
    })
    .use(securityHeaders, compression())
    .use("/api", apiGuards(allowances, trustProxy > 0))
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
    .use(tableRoutes(tables, rooms, spend), botRoutes(tables, spend), eventRoutes(events, spend))
    .use("/assets", express.static(`${WEB_APP}/assets`, { immutable: true, maxAge: "1y" }))
    .get(PAGES, (_request, response) => response.sendFile("index.html", { root: WEB_APP }))
    .use(express.static(WEB_APP, { index: false }))
    .use(() => {
      throw new HttpError(404, "There is nothing at this address.");
    })
    .use(answerErrors(report));
}

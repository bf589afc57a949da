import { type Request, Router } from "express";
import {
  connectSchema,
  linkDeviceSchema,
  openTableSchema,
  tableIdSchema,
  takeSeatSchema,
} from "../../shared/protocol/requests.ts";
import { NoSuchTable } from "../match/hosting/errors.ts";
import type { Tables } from "../match/hosting/tables.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Spend } from "./guards.ts";
import { callerOf, optionalPlayer, requirePlayer } from "./player.ts";

export function tableId(request: Request): string {
  const id = tableIdSchema.safeParse(request.params.id);
  if (!id.success) throw new NoSuchTable();
  return id.data;
}

export function tableRoutes(tables: Tables, rooms: Rooms, spend: Spend): Router {
  const takeSeat = tables.operation("takeSeat", async (table, given: Record<"player" | "name" | "invite", string>) => {
    await table.takeSeat(given.player, given.name, given.invite);
    return { seat: table.seatOf(given.player) };
  });
  const linkDevice = tables.operation(
    "linkDevice",
    async (table, { player, key }: Record<"player" | "key", string>) => {
      await table.linkDevice(player, key);
      return { seat: table.seatOf(player) };
    },
  );
  const rematch = tables.operation("rematch", async (table, player: string) => {
    const record = await table.planRematch(player);
    await tables.ensure(record);
    return { id: record.id };
  });
  return Router()
    .get("/api/tables", async (request, response) => {
      const mine = await tables.unfinishedOf(requirePlayer(request));
      response.json(mine.sort((a, b) => b.openedAt.localeCompare(a.openedAt)));
    })
    .get("/api/tables/listed", async (_request, response) => {
      response.json(await tables.listed());
    })
    .post("/api/tables", spend("tables"), async (request, response) => {
      const player = requirePlayer(request);
      const { name, settings } = openTableSchema.parse(request.body);
      response.status(201).json(await tables.open(player, name, settings));
    })
    .post("/api/tables/:id/seats", async (request, response) => {
      const player = requirePlayer(request);
      const body = takeSeatSchema.parse(request.body);
      response.json(await takeSeat(tableId(request), { player, ...body }));
    })
    .post("/api/tables/:id/devices", async (request, response) => {
      const player = requirePlayer(request);
      const { key } = linkDeviceSchema.parse(request.body);
      response.json(await linkDevice(tableId(request), { player, key }));
    })
    .post("/api/tables/:id/connections", spend("connections"), async (request, response) => {
      const { spectate } = connectSchema.parse(request.body);
      response.json(await rooms.admit(tableId(request), { ...callerOf(request), spectate }));
    })
    .post("/api/tables/:id/rematch", spend("tables"), async (request, response) => {
      response.json(await rematch(tableId(request), requirePlayer(request)));
    })
    .get("/api/tables/:id/replay", spend("replays"), async (request, response) => {
      const id = tableId(request);
      const replay = await tables.replay(id, optionalPlayer(request));
      response.attachment(`wolf359-${id}.json`).json(replay);
    });
}

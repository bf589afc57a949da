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
import { optionalPlayer, requirePlayer } from "./player.ts";

export function tableId(request: Request): string {
  const id = tableIdSchema.safeParse(request.params.id);
  if (!id.success) throw new NoSuchTable();
  return id.data;
}

export function tableRoutes(tables: Tables, rooms: Rooms): Router {
  return Router()
    .get("/", async (request, response) => {
      const mine = await tables.unfinishedOf(requirePlayer(request));
      response.json(mine.sort((a, b) => b.openedAt.localeCompare(a.openedAt)));
    })
    .get("/listed", async (_request, response) => {
      response.json(await tables.listed());
    })
    .post("/", async (request, response) => {
      const player = requirePlayer(request);
      const { name, settings } = openTableSchema.parse(request.body);
      response.status(201).json(await tables.open(player, name, settings));
    })
    .post("/:id/seats", async (request, response) => {
      const player = requirePlayer(request);
      const { name, invite } = takeSeatSchema.parse(request.body);
      await tables.use(tableId(request), async (table) => {
        await table.takeSeat(player, name, invite);
        response.json({ seat: table.seatOf(player) });
      });
    })
    .post("/:id/devices", async (request, response) => {
      const player = requirePlayer(request);
      const { key } = linkDeviceSchema.parse(request.body);
      await tables.use(tableId(request), async (table) => {
        await table.linkDevice(player, key);
        response.json({ seat: table.seatOf(player) });
      });
    })
    .post("/:id/connections", async (request, response) => {
      const player = optionalPlayer(request);
      const { spectate } = connectSchema.parse(request.body);
      await tables.use(tableId(request), async (table) => {
        const seat = spectate ? undefined : table.seatOf(player);
        response.json({ seat: seat ?? null, reservation: await rooms.reserve(table, { player, seat }) });
      });
    })
    .post("/:id/rematch", async (request, response) => {
      response.json({ id: await tables.rematch(tableId(request), requirePlayer(request)) });
    })
    .get("/:id/replay", async (request, response) => {
      const id = tableId(request);
      const replay = await tables.replay(id, optionalPlayer(request));
      response.attachment(`wolf359-${id}.json`).json(replay);
    });
}

import type { Server as HttpServer } from "node:http";
import { type IRoomCache, LocalDriver, LocalPresence, Server, matchMaker } from "@colyseus/core";
import type { Feed } from "../match/hosting/broadcast.ts";
import { TableMoving } from "../match/hosting/errors.ts";
import type { HostedTable } from "../match/hosting/hosted-table.ts";
import type { Operation } from "../match/hosting/peers.ts";
import type { Caller } from "./allowances.ts";
import { Crowd, type Visitor } from "./crowd.ts";
import type { RedisLink } from "./redis.ts";
import { type RoomKey, type RoomServices, TableRoom } from "./table-room.ts";
import { attachTransport } from "./transport.ts";

const ROOM = "table";

export interface Rooms {
  /** Gives a pass for one socket to a table's room, which is created if need be. */
  readonly admit: Operation<
    Caller & { spectate: boolean },
    { seat: number | null; reservation: matchMaker.ISeatReservation }
  >;
  readonly crowd: Crowd;
  close(): Promise<void>;
}

export interface RoomsOptions extends Omit<RoomServices, "crowd"> {
  readonly trustsProxy: boolean;
  readonly name: string;
  readonly redis: RedisLink | undefined;
}

export async function startRooms(http: HttpServer, options: RoomsOptions): Promise<Rooms> {
  const { name, redis, trustsProxy } = options;
  const crowd = new Crowd();
  const services = { ...options, crowd };
  const ignore = (): void => {};
  const server = new Server({
    transport: attachTransport(http, trustsProxy),
    presence: redis?.presence ?? new LocalPresence(),
    driver: redis?.driver ?? new LocalDriver(),
    gracefullyShutdown: false,
    greet: false,
    // Colyseus logs every client's mistake. Our own faults reach `report` through the room.
    logger: { debug: ignore, trace: ignore, info: ignore, warn: ignore, error: ignore },
  });
  server.define(
    ROOM,
    class extends TableRoom {
      constructor() {
        super(services);
      }
    },
  );
  await matchMaker.accept();

  const rooms = new WeakMap<Feed, Promise<IRoomCache>>();
  const roomFor = async (table: HostedTable, feed: Feed): Promise<IRoomCache> => {
    const key: RoomKey = { id: table.id, isDelayed: feed !== table };
    const opening = rooms.getOrInsertComputed(feed, () => matchMaker.handleCreateRoom(ROOM, key));
    const room = await opening.catch(() => undefined);
    if (room && matchMaker.getLocalRoomById(room.roomId)) return room;
    if (rooms.get(feed) === opening) rooms.delete(feed);
    if (!room) throw new TableMoving();
    return roomFor(table, feed);
  };

  return {
    admit: services.tables.operation(
      "admit",
      async (table, { address, player, spectate }: Caller & { spectate: boolean }) => {
        const seat = spectate ? undefined : table.seatOf(player);
        const visitor: Visitor = { address, player, seat };
        crowd.check(table.id, visitor);
        const room = await roomFor(table, seat === undefined ? table.broadcast : table);
        const reservation = await matchMaker.reserveSeatFor(room, {}, visitor);
        // The SDK starts the socket's address with this, so a proxy can send it to the right server.
        return { seat: seat ?? null, reservation: { ...reservation, processId: name } };
      },
    ),
    crowd,
    close: () => server.gracefullyShutdown(false),
  };
}

import type { Server as HttpServer } from "node:http";
import { type IRoomCache, LocalDriver, LocalPresence, Server, matchMaker } from "@colyseus/core";
import type { HostedTable } from "../match/hosting/hosted-table.ts";
import { type RoomKey, type RoomServices, TableRoom, type Visitor, roomIdOf } from "./table-room.ts";
import { attachTransport } from "./transport.ts";

const ROOM = "table";

export interface Rooms {
  /** A pass for one socket to a table's room, which is created if need be. */
  reserve(table: HostedTable, visitor: Visitor): Promise<matchMaker.ISeatReservation>;
  close(): Promise<void>;
}

export async function startRooms(http: HttpServer, services: RoomServices): Promise<Rooms> {
  const ignore = (): void => {};
  const server = new Server({
    transport: attachTransport(http),
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    gracefullyShutdown: false,
    greet: false,
    // Colyseus logs a stack trace for every client's mistake. Our own faults reach `report` through the room.
    logger: {
      debug: ignore,
      trace: ignore,
      info: ignore,
      error: ignore,
      warn: (text: unknown) => services.report(text),
    },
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

  const creating = new Map<string, Promise<IRoomCache>>();
  const roomFor = async (key: RoomKey, id = roomIdOf(key)): Promise<IRoomCache> =>
    (matchMaker.getLocalRoomById(id) && (await matchMaker.getRoomById(id))) ??
    creating.getOrInsertComputed(id, () => matchMaker.createRoom(ROOM, key).finally(() => creating.delete(id)));

  return {
    async reserve({ id, settings }, visitor) {
      const isDelayed = settings.delaySeconds > 0 && visitor.seat === undefined;
      return matchMaker.reserveSeatFor(await roomFor({ id, isDelayed }), {}, visitor);
    },
    close: () => server.gracefullyShutdown(false),
  };
}

import type { Server as HttpServer } from "node:http";
import { type IRoomCache, LocalDriver, LocalPresence, Server, matchMaker } from "@colyseus/core";
import { type RoomServices, TableRoom, type Visitor } from "./table-room.ts";
import { attachTransport } from "./transport.ts";

const ROOM = "table";

export interface Rooms {
  /** A pass for one socket to a table's room, which is created if need be. */
  reserve(id: string, visitor: Visitor): Promise<matchMaker.ISeatReservation>;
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
  const roomFor = async (id: string): Promise<IRoomCache> =>
    (matchMaker.getLocalRoomById(id) && (await matchMaker.getRoomById(id))) ??
    creating.getOrInsertComputed(id, () => matchMaker.createRoom(ROOM, { id }).finally(() => creating.delete(id)));

  return {
    reserve: async (id, visitor) => matchMaker.reserveSeatFor(await roomFor(id), {}, visitor),
    close: () => server.gracefullyShutdown(false),
  };
}

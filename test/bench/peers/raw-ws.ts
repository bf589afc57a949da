// The floor: no game, no storage, and a buffer that is ready to send.
import { WebSocketServer } from "ws";

const update = Buffer.alloc(Number(process.argv[2]));
const server = new WebSocketServer({ host: "127.0.0.1", port: 0, perMessageDeflate: false });
server.on("listening", () => console.log(`http://127.0.0.1:${(server.address() as any).port}`));
server.on("connection", (socket) => {
  socket.send("welcome");
  socket.on("message", () => {
    for (const client of server.clients) client.send(update);
  });
});

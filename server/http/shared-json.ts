import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Request, Response } from "express";

const zipped = new WeakMap<object, Promise<Buffer>>();

/** For a large value that a crowd is sent: it is written and compressed once. It must not change. */
export async function sendShared(request: Request, response: Response, value: object): Promise<void> {
  response.vary("accept-encoding");
  if (!request.acceptsEncodings("gzip")) return void response.json(value);
  const body = await zipped.getOrInsertComputed(value, () => promisify(gzip)(JSON.stringify(value)));
  response.type("json").set("content-encoding", "gzip").send(body);
}

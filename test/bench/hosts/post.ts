import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";

const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** Unlike `fetch`, it can choose which loopback address to call from. */
export async function post(url, body, { token, localAddress }: any = {}) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const sent = request(url, { method: "POST", headers, localAddress, agent }).end(JSON.stringify(body));
  const [response] = await once(sent, "response");
  const reply = await json(response);
  if (response.statusCode >= 300) throw new Error(`${url}: ${JSON.stringify(reply)}`);
  return reply as any;
}

import { networkInterfaces } from "node:os";

export function isLoopback(host: string): boolean {
  return /^((::ffff:)?127\.[\d.]+|localhost|::1)$/.test(host);
}

export function originOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** The addresses by which other machines can reach a server that listens on `host`. */
export function networkHosts(host: string): string[] {
  if (host !== "0.0.0.0" && host !== "::") return isLoopback(host) ? [] : [host];
  return Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .flatMap(({ family, internal, address }) => (family === "IPv4" && !internal ? [address] : []));
}

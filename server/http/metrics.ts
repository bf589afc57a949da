import { type Server, createServer } from "node:http";
import { Counter, Gauge, Histogram, Registry, collectDefaultMetrics } from "prom-client";
import type { Observer, RunningServer } from "./server.ts";

const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** Prometheus figures. They are served on a port of their own, so that no proxy can expose them by accident. */
export class Metrics implements Observer {
  readonly #registry = new Registry();
  readonly #messages = this.#timing("wolf359_message_seconds", "Requests over sockets", ["type", "outcome"]);
  readonly #requests = this.#timing("wolf359_request_seconds", "HTTP requests", ["method", "route", "status"]);
  readonly #faults = new Counter({ name: "wolf359_faults_total", help: "Errors logged", registers: [this.#registry] });

  onMessage(type: string, outcome: string, seconds: number): void {
    this.#messages.observe({ type, outcome }, seconds);
  }

  onRequest(method: string, route: string, status: number, seconds: number): void {
    this.#requests.observe({ method, route, status }, seconds);
  }

  onFault(): void {
    this.#faults.inc();
  }

  /** The caller makes it listen. */
  serverFor({ tables, rooms }: RunningServer): Server {
    collectDefaultMetrics({ register: this.#registry });
    this.#gauge("wolf359_tables", "Tables in memory", () => tables.inMemory);
    this.#gauge("wolf359_sockets", "Players' and spectators' sockets", () => rooms.crowd.size);
    this.#gauge("wolf359_playing", "1, or 0 while an outage has stopped play", () => Number(!tables.time.isStopped));
    return createServer(({ url }, response) => {
      if (url !== "/metrics") return void response.writeHead(404).end();
      const headers = { "content-type": this.#registry.contentType };
      void this.#registry.metrics().then((text) => response.writeHead(200, headers).end(text));
    });
  }

  #timing(name: string, help: string, labelNames: string[]): Histogram {
    return new Histogram({ name, help, labelNames, buckets: BUCKETS, registers: [this.#registry] });
  }

  #gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.#registry], collect: () => gauge.set(read()) });
  }
}

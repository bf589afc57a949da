/** The server understood a request and turned it down. The message is meant for the user. */
export class Refused extends Error {
  override readonly name = "Refused";
}

export interface Endpoint {
  readonly url: string;
  readonly token: string | undefined;
  /** Connect as a spectator, even with a seat. */
  readonly spectate?: boolean;
}

const TOO_MANY_REQUESTS = 429;

/** GET, or POST if there is a body. Throws a plain error if trying again might help, and otherwise Refused. */
export async function callApi<Reply>({ url, token }: Endpoint, path: string, body?: object): Promise<Reply> {
  const response = await fetch(new URL(`/api/${path}`, url), {
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    signal: AbortSignal.timeout(15_000),
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  if (response.ok) return (await response.json()) as Reply;
  const { error = `The server answered ${response.status}.` } = (await response.json().catch(() => ({}))) as {
    error?: string;
  };
  throw response.status < 500 && response.status !== TOO_MANY_REQUESTS ? new Refused(error) : new Error(error);
}

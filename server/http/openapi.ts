import { z } from "zod";

/** A POST if it has a body, and otherwise a GET. */
export interface Operation<Body = unknown> {
  readonly path: string;
  readonly summary: string;
  /** It needs no token. */
  readonly isPublic?: boolean;
  readonly body?: z.ZodType<Body>;
  readonly reply: z.ZodType;
  readonly contentType?: string;
}

function content(schema: z.ZodType, type = "application/json"): object {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io: "input" });
  return { [type]: { schema: described } };
}

function describe({ path, summary, isPublic, body, reply, contentType }: Operation): object {
  return {
    summary,
    security: isPublic ? [] : [{ token: [] }],
    parameters: path.includes(":id") ? [{ name: "id", in: "path", required: true, schema: { type: "string" } }] : [],
    requestBody: body && { required: true, content: content(body) },
    responses: {
      200: { description: "Done", content: content(reply, contentType) },
      default: { description: "Refused, with the reason", content: content(z.object({ error: z.string() })) },
    },
  };
}

export function openApi(operations: readonly Operation[]): object {
  const paths = Map.groupBy(operations, ({ path }) => path.replace(":id", "{id}"))
    .entries()
    .map(([path, here]) => [
      path,
      Object.fromEntries(here.map((each) => [each.body ? "post" : "get", describe(each)])),
    ]);
  return {
    openapi: "3.1.0",
    info: { title: "wolf359 events", version: "1" },
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer", description: "Any 64 hex digits, kept secret." } },
    },
    paths: Object.fromEntries(paths),
  };
}

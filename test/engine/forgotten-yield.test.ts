import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { Visitor, parseSync } from "vite";

const SERVER = join(import.meta.dirname, "../../server");

const nameOf = (node) => node?.name ?? node?.property?.name;

/** The calls whose result a statement throws away. */
function discardedCalls(node) {
  switch (node.type) {
    case "CallExpression":
      return [node];
    case "ChainExpression":
    case "ParenthesizedExpression":
    case "TSAsExpression":
      return discardedCalls(node.expression);
    case "UnaryExpression":
    case "AwaitExpression":
      return discardedCalls(node.argument);
    case "YieldExpression":
      return node.delegate || !node.argument ? [] : discardedCalls(node.argument);
    case "LogicalExpression":
      return [node.left, node.right].flatMap(discardedCalls);
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(discardedCalls);
    default:
      return [];
  }
}

function scan(path, text) {
  const { program, errors } = parseSync(path, text);
  assert.deepEqual(errors, [], path);
  const file = { path, text, declared: new Map(), members: new Set(), imports: new Map(), calls: [] };
  const mentions = (node, pattern) => Boolean(node) && pattern.test(text.slice(node.start, node.end));
  const isFlow = (node) => Boolean(node?.generator) || mentions(node?.returnType, /\bFlow\b/);
  const isFlowType = (node) => mentions(node?.typeAnnotation, /\b(Flow|Effect|StepRule)\b/);
  const declare = (node, flows) => file.declared.set(nameOf(node), file.declared.get(nameOf(node)) || flows);
  const member = (node) => {
    if (isFlow(node) || isFlow(node.value) || isFlowType(node)) file.members.add(nameOf(node.key));
  };
  new Visitor({
    FunctionDeclaration: (node) => declare(node.id, isFlow(node)),
    VariableDeclarator: (node) => declare(node.id, isFlow(node.init)),
    // Parameters and variables that are typed as a rule.
    Identifier: (node) => isFlowType(node) && declare(node, true),
    Property: member,
    MethodDefinition: member,
    TSMethodSignature: member,
    TSPropertySignature: member,
    ImportDeclaration({ source, specifiers }) {
      for (const { local, imported } of specifiers) {
        file.imports.set(local.name, { from: join(dirname(path), source.value), name: nameOf(imported) });
      }
    },
    ExpressionStatement: (node) => file.calls.push(...discardedCalls(node.expression)),
  }).visit(program);
  return file;
}

/** Each place where a flow is called and then dropped, which runs none of it. `sources` has the text by path. */
function forgottenYields(sources) {
  const files = new Map(Object.entries(sources).map(([path, text]) => [path, scan(path, text)]));
  const members = new Set([...files.values()].flatMap((file) => [...file.members]));
  const anywhere = (name) => [...files.values()].some(({ declared }) => declared.get(name));
  function isFlow(file, callee) {
    const name = nameOf(callee);
    if (name === undefined) return false;
    // Methods are known by name alone, so only the code that runs inside a step is judged on them.
    if (callee.type !== "Identifier") return members.has(name) && /^(rules|content)\//.test(file.path);
    const origin = file.imports.get(name);
    if (!origin) return file.declared.get(name);
    const exporter = files.get(origin.from);
    // A name that its module only passes on may come from anywhere.
    return exporter && (exporter.declared.get(origin.name) ?? anywhere(origin.name));
  }
  return [...files.values()].flatMap((file) =>
    file.calls
      .filter(({ callee }) => isFlow(file, callee))
      .map(({ callee, start }) => `${file.path}:${file.text.slice(0, start).split("\n").length} ${nameOf(callee)}`),
  );
}

describe("the check for a forgotten yield*", () => {
  const sources = Object.fromEntries(
    globSync(join(SERVER, "**/*.ts")).map((path) => [relative(SERVER, path), readFileSync(path, "utf8")]),
  );

  it("finds none in the server", () => {
    assert.deepEqual(forgottenYields(sources), []);
  });

  it("finds one planted in each real file that starts a statement with yield*", () => {
    const statement = /^(\s+)yield\* (\w+\([^?\n]*\);)$/m;
    const paths = Object.keys(sources).filter((path) => statement.test(sources[path]));
    const planted = Object.fromEntries(paths.map((path) => [path, sources[path].replace(statement, "$1$2")]));
    assert.ok(paths.length >= 5);
    assert.deepEqual(
      forgottenYields({ ...sources, ...planted }).map((place) => place.split(":")[0]),
      paths,
    );
  });

  it("knows each way to declare a flow and to drop it, and leaves sound calls alone", () => {
    const found = forgottenYields({
      "rules/a.ts": `
        export function* burn() {}
        export function open(): Flow | never[] { return []; }
        export const vent = (): Flow<number> => burn();
        export function note(): void {}
        export interface Hazard { effect?: () => Flow | void }`,
      "rules/b.ts": `import { burn, note, open as begin, vent } from "./a.ts";
        function* step(hazard: Hazard, rule: Effect<Ship>): Flow {
          burn();
          if (hazard) begin();
          hazard && vent();
          hazard.effect?.();
          rule();
          yield burn();
          note();
          yield* burn();
          const later = begin();
          return yield* vent();
        }`,
    });
    const expected = ["3 burn", "4 begin", "5 vent", "6 effect", "7 rule", "8 burn"];
    assert.deepEqual(
      found,
      expected.map((place) => `rules/b.ts:${place}`),
    );
  });
});

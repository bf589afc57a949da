import { join } from "node:path";
import { defineConfig } from "vite";

export default defineConfig({
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  resolve: { alias: [{ find: /^zod$/, replacement: join(import.meta.dirname, "zod-without-eval.ts") }] },
});

import type { ComponentChildren, VNode } from "preact";

export function Brand(): VNode {
  return (
    <a class="brand" href="/">
      Wolf 359
    </a>
  );
}

/** The frame of every screen but the table itself. */
export function Page({ children }: { children: ComponentChildren }): VNode {
  return (
    <>
      <header class="site-header">
        <Brand />
        <nav class="row" aria-label="Site">
          <a href="/fleets">Fleet builder</a>
        </nav>
      </header>
      <main class="page stack">{children}</main>
    </>
  );
}

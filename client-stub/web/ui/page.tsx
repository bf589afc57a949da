import type { ComponentChildren, VNode } from "preact";
import { GuideButton } from "./guide.tsx";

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
          <a href="/fleets">Fleets</a>
          <GuideButton />
        </nav>
      </header>
      <main class="page stack">{children}</main>
    </>
  );
}

export function DeadEnd({ title, text }: { title: string; text: string }): VNode {
  return (
    <Page>
      <section class="panel stack narrow">
        <h1>{title}</h1>
        <p>{text}</p>
        <p>
          <a href="/">Back to the home page</a>
        </p>
      </section>
    </Page>
  );
}

import type { ComponentType, VNode } from 'preact';

/** A screen that says why an address leads nowhere, and offers one way on. */
export function deadEnd(words: string, way: { href: string; label: string }): ComponentType {
  return (): VNode => (
    <div class="prose">
      <p role="alert">{words}</p>
      <a href={way.href}>{way.label}</a>
    </div>
  );
}

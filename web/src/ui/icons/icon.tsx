import './icon.css';
import type { VNode } from 'preact';

/** One path, stroked on a square of 20 units. */
export type IconPath = string;

/** It stands beside words that say the same, so a screen reader skips it. */
export function Icon({ path }: { path: IconPath }): VNode {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

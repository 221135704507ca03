import './seal.css';
import type { VNode } from 'preact';

/** A red seal with a ponnuki on it, stamped beside the words that announce a win. */
export function Seal(): VNode {
  return (
    <svg class="seal" viewBox="-16 -16 32 32" aria-hidden="true">
      <rect x="-15" y="-15" width="30" height="30" rx="6" />
      <rect class="rim" x="-12.5" y="-12.5" width="25" height="25" rx="4" />
      <path d="M0-6.5h0M6.5 0h0M0 6.5h0M-6.5 0h0" />
    </svg>
  );
}

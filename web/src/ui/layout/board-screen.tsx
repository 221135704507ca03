import './board-screen.css';
import type { ComponentChildren, VNode } from 'preact';

interface BoardScreenProps {
  class?: string;
  /** Above the board on a phone, and above the panel beside it. Two lines at most. */
  heading?: ComponentChildren;
  /** The board, and at most one row beneath it. */
  table: ComponentChildren;
  /** The line that says what just happened, and whatever else must be seen at once, such as a download's progress. */
  status: ComponentChildren;
  /** The panel. It starts with the buttons for what to do next, which then stay in view on the smallest phone. */
  children: ComponentChildren;
}

/** The frame of every screen that is built round one board. */
export function BoardScreen({ class: look = '', heading, table, status, children }: BoardScreenProps): VNode {
  return (
    <div class={`board-screen ${look}${heading ? ' has-heading' : ''}`}>
      {heading && <div class="board-heading">{heading}</div>}
      <div class="board-table">{table}</div>
      <div class="board-panel stack">
        <div class="board-status">{status}</div>
        {children}
      </div>
    </div>
  );
}

import type { VNode } from 'preact';
import { Board, type BoardProps } from '../../ui/board/board';
import { settings } from '../settings/settings';

/** The board, taking taps as the player's settings say. */
export function PlayableBoard(props: BoardProps): VNode {
  return <Board {...props} confirmTaps={settings.value.confirmTaps} />;
}

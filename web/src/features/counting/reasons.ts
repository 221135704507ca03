// Shows on the board why the count is what it is.

import { t } from '@lingui/core/macro';
import { pause } from '../../platform/browser/pause';
import { tryMove } from '../../platform/engine/position-calls';
import { showCapture } from '../../platform/engine/thinking-calls';
import type { GroupVerdict, Point } from '../../platform/engine/values';
import { type Mark, markAll } from '../../ui/board/marks';
import { lastMoveWords } from '../go-words/board';
import type { Overlay, Session } from '../session/session';
import { failureWords } from '../thinking/failure-words';
import { groupWords, markedWords } from './group-words';
import { emptyPointWords } from './point-words';

/** Slow enough for a beginner to see where each stone lands. */
const STEP_MS = 700;

export function groupAt(groups: readonly GroupVerdict[] | undefined, point: Point): GroupVerdict | undefined {
  return groups?.find((group: GroupVerdict): boolean => group.stones.includes(point));
}

/** Numbered, so that two eyes can be told from one large one. */
function eyeMarks(eye: Point[], index: number): Mark[] {
  const label = String(index + 1);
  return eye.map((point: Point): Mark => ({ point, shape: 'label', label, meaning: t`eye ${label}` }));
}

function highlight(session: Session, point: Point): GroupVerdict | undefined {
  const group = groupAt(session.game.peek().count?.groups, point);
  session.overlay.value = group
    ? {
        kind: 'group',
        point,
        marks: [
          ...markAll(group.stones, 'rim', t`selected`),
          ...group.eyes.flatMap(eyeMarks),
          ...markAll(group.sharedLiberties, 'triangle', t`shared liberty`),
        ],
      }
    : null;
  return group;
}

/** Says why the group at `point`, or the empty point itself, counts as it does. */
export function explainPoint(session: Session, point: Point): void {
  const { count, board } = session.game.peek();
  if (!count) return;
  const group = highlight(session, point);
  if (!group) session.announcer.say(emptyPointWords(point, count, board));
  else session.announcer.say(count.markedByPlayers.includes(point) ? markedWords(group) : groupWords(group));
}

export function toggleGroup(session: Session, point: Point): void {
  session.apply({ type: 'toggle', point });
  highlight(session, point);
}

/** Plays out a dead group's capture, then returns to the count. Any other overlay cuts it short. */
export async function playOutCapture(session: Session, stone: Point): Promise<void> {
  const { announcer, overlay } = session;
  let { position, board } = session.game.peek();
  let shown: Overlay = { kind: 'capture', point: stone, board };
  overlay.value = shown;
  announcer.say(t`Watch: it tries to live, and is captured.`);
  let closing: string;
  try {
    const line = await showCapture({ position, stone }, { network: 'atHand', signal: session.turnSignal });
    for (const { colour, point } of line) {
      await pause(STEP_MS);
      const played = tryMove({ position: { ...position, toMove: colour }, point });
      if (overlay.peek() !== shown || 'refusal' in played) break;
      ({ position, board } = played);
      shown = { ...shown, board };
      overlay.value = shown;
      announcer.say(lastMoveWords(board));
    }
    if (line.length > 0) await pause(2 * STEP_MS);
    closing =
      line.length > 0
        ? t`That is why it is dead. Back to the count.`
        : t`Its capture takes too long to show. If you think that it lives, play on.`;
  } catch (error: unknown) {
    closing = failureWords(error);
  }
  if (overlay.peek() !== shown) return;
  highlight(session, stone);
  announcer.say(closing);
}

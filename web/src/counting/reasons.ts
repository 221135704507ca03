// Shows on the board why the count is what it is.

import { type Mark, markAll } from '../board/marks';
import type { Game } from '../engine/game';
import { tryMove } from '../engine/position';
import type { GroupVerdict, Point } from '../engine/values';
import { lastMoveWords } from '../play/narration';
import type { Overlay, Session } from '../play/session';
import { pause } from '../shell/pause';
import { boardText } from '../text/board';
import { countingText } from '../text/counting';
import { showCapture } from '../thinking/calls';
import { failureWords, gameThinker } from '../thinking/thinker';

const STEP_MS = 700;

export function groupAt(groups: readonly GroupVerdict[] | undefined, point: Point): GroupVerdict | undefined {
  return groups?.find((group: GroupVerdict): boolean => group.stones.includes(point));
}

/** What play was resumed over. */
export function doubtMarks({ contested, openBorders }: Game): Mark[] {
  return [
    ...contested.map(
      (point: Point): Mark => ({ point, shape: 'label', label: '?', meaning: countingText.inDoubt }),
    ),
    ...markAll(openBorders, 'cross', countingText.gap),
  ];
}

/** Whether the players, and not the judge, have had the last word on this group. */
function isToggled({ record }: Game, group: GroupVerdict): boolean {
  for (const event of record.events.toReversed()) {
    if (event.type === 'verdict') break;
    if (event.type === 'toggle' && group.stones.includes(event.point)) return true;
  }
  return false;
}

/** Numbered, so that two eyes can be told from one large one. */
function eyeMarks(eye: Point[], index: number): Mark[] {
  const label = String(index + 1);
  return eye.map(
    (point: Point): Mark => ({ point, shape: 'label', label, meaning: countingText.eye(label) }),
  );
}

function highlight(session: Session, point: Point): GroupVerdict | undefined {
  const group = groupAt(session.game.peek().count?.groups, point);
  session.overlay.value = group
    ? {
        kind: 'group',
        point,
        marks: [
          ...markAll(group.stones, 'rim', boardText.selected),
          ...group.eyes.flatMap(eyeMarks),
          ...markAll(group.sharedLiberties, 'triangle', countingText.sharedLiberty),
        ],
      }
    : null;
  return group;
}

export function selectGroup(session: Session, point: Point): void {
  const group = highlight(session, point);
  if (!group) session.announcer.say(countingText.selectGroup);
  else if (isToggled(session.game.peek(), group)) session.announcer.say(countingText.toggled(group));
  else session.announcer.say(countingText.group(group));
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
  announcer.say(countingText.showing);
  let closing: string;
  try {
    const line = await showCapture(
      gameThinker,
      { position, stone },
      { network: 'atHand', signal: session.turnSignal },
    );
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
    closing = line.length > 0 ? countingText.shown : countingText.noLine;
  } catch (error: unknown) {
    closing = failureWords(error);
  }
  if (overlay.peek() !== shown) return;
  highlight(session, stone);
  announcer.say(closing);
}

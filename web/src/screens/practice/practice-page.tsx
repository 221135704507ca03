import '../../ui/layout/game-list.css';
import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { roundedLoss } from '../../features/coach/causes';
import { toPlayLabel } from '../../features/go-words/players';
import { schedule } from '../../features/practice/changing-puzzles';
import { PuzzleView } from '../../features/practice/puzzle-view';
import { type Puzzle, puzzles, readWaiting, type Waiting } from '../../features/practice/stored-puzzles';
import { NEXT_PROBLEM } from '../../features/problems/addresses';
import { type BoardView, showBoard } from '../../platform/engine/position-calls';
import { dateOf } from '../../platform/messages/formats';
import { type Database, tryStorage } from '../../platform/storage/database';
import { Drawing } from '../../ui/board/drawing';
import { Button } from '../../ui/controls/controls';

const LIST = '#/games/practice';

function addressOf({ id }: Puzzle): string {
  return `${LIST}/${id}`;
}

/** A removed row keeps its place and its size, so that the next one does not move under the finger. */
function PracticeRow({ puzzle, onCount }: { puzzle: Puzzle; onCount(change: number): void }): VNode {
  const id = useId();
  const isRemoved = useSignal(false);
  const board = useMemo((): BoardView => showBoard({ position: puzzle.position }), []);
  const { moveNumber } = puzzle.study;
  const points = roundedLoss(puzzle.study.pointsLost);
  const due = puzzle.due ?? 0;
  const standing = due <= Date.now() ? t`Ready now` : t`Best tried again on ${{ date: dateOf(due) }}`;

  async function toggle(): Promise<void> {
    const removes = !isRemoved.peek();
    const isDone = await tryStorage(
      (store: Database): Promise<true> => schedule(store, puzzle, removes ? null : puzzle.due),
    );
    if (!isDone || removes === isRemoved.peek()) return;
    isRemoved.value = removes;
    onCount(removes ? -1 : 1);
  }

  return (
    <li class="game-row">
      <Drawing board={board} />
      <div id={id} class="game-facts">
        <h3>{toPlayLabel(puzzle.position.toMove)}</h3>
        <p>{t`Move ${moveNumber} lost about ${plural(points, { one: '# point', other: '# points' })}`}</p>
        <p class="faint">{isRemoved.value ? t`Removed from the list` : standing}</p>
      </div>
      <div class="game-actions">
        {!isRemoved.value && (
          <button
            type="button"
            class="lead"
            aria-describedby={id}
            onClick={(): void => location.assign(addressOf(puzzle))}
          >
            {t`Solve`}
          </button>
        )}
        <Button describedBy={id} onClick={toggle}>
          {isRemoved.value ? t({ message: 'Undo', context: 'brings back what was deleted' }) : t`Remove`}
        </Button>
      </div>
    </li>
  );
}

function PracticeList({ waiting }: { waiting: Waiting }): VNode {
  const left = useSignal(waiting.count);
  const moments = left.value;
  const count = (change: number): void => {
    left.value += change;
  };
  return (
    <div class="prose">
      <h2>{t`Practice`}</h2>
      <p role="status">
        {waiting.count > 0
          ? t`${plural(moments, { one: '# moment', other: '# moments' })} from your games. One that you miss comes back, less and less often, until you know it.`
          : t`Nothing to practise. Review a game, and its costliest moves will wait for you here.`}
      </p>
      <ul class="game-list">
        {waiting.items.map(
          (puzzle: Puzzle): VNode => (
            <PracticeRow key={puzzle.id} puzzle={puzzle} onCount={count} />
          ),
        )}
      </ul>
      {waiting.count > 0 && (
        <a href={NEXT_PROBLEM}>{t`Practise all that is due, with the problems that you missed`}</a>
      )}
      <a href="#/games">{t`All games`}</a>
    </div>
  );
}

/** Each moment takes the last one's place in the browser's history, so that Back leads to the list. */
function Moment({ puzzle, waiting }: { puzzle: Puzzle; waiting: Waiting }): VNode {
  const place = waiting.items.findIndex(({ id }: Puzzle): boolean => id === puzzle.id);
  const next = waiting.items.slice(place + 1).find(({ due }: Puzzle): boolean => (due ?? 0) <= Date.now());
  return (
    <PuzzleView puzzle={puzzle}>
      <div class="row">
        {next && (
          <Button primary onClick={(): void => location.replace(addressOf(next))}>
            {t`Next moment`}
          </Button>
        )}
        <Button onClick={(): void => location.replace(LIST)}>{t`Back to the list`}</Button>
      </div>
    </PuzzleView>
  );
}

/** The list, or with an id one of its moments. */
export async function practicePage(rest: string[]): Promise<ComponentType> {
  const id = rest.join('/');
  const waiting = (await tryStorage(readWaiting)) ?? { items: [], count: 0 };
  const puzzle =
    id && (await tryStorage((store: Database): Promise<Puzzle | undefined> => puzzles.get(store, id)));
  return (): VNode =>
    puzzle ? <Moment puzzle={puzzle} waiting={waiting} /> : <PracticeList waiting={waiting} />;
}

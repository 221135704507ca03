import './problems.css';
import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Share } from '../../features/links/share';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../../features/position/board-console';
import { PlayableBoard } from '../../features/position/playable-board';
import type { Try } from '../../features/practice/tries';
import { ALL_PROBLEMS } from '../../features/problems/addresses';
import { PASS, type Point } from '../../platform/engine/values';
import { dateOf, facts, numberOf } from '../../platform/messages/formats';
import { ActionButtons, shortcutsOf } from '../../ui/actions/actions';
import { ReadOut, Status } from '../../ui/announcer/announcer';
import { widened } from '../../ui/board/geometry';
import { BoardScreen } from '../../ui/layout/board-screen';
import { actionsOf } from './actions';
import { Attempt, LONGEST_SPOKEN_COMMENT } from './attempt';
import type { Posed } from './posing';
import { type Progress, readProgress, recordTry } from './progress';
import { playedIn, targetMarks } from './scene';
import { themeWords } from './theme-words';
import { aimLabel } from './words';

interface ProblemViewProps {
  posed: Posed;
  progress: Progress;
  /** Why this one is shown, as in "Problem of the day". */
  occasion?: string;
  onNext(): void;
  /** At the foot of the panel. */
  children?: ComponentChildren;
}

function ratingLabel(now: number, before: number): string {
  const rating = numberOf(now, { useGrouping: false });
  const change = numberOf(now - before, { signDisplay: 'always' });
  return now === before ? t`Your rating ${rating}` : t`Your rating ${rating} (${change})`;
}

/** The theme would give the answer away, so it is named only afterwards. */
function ProblemFacts({ posed, isOver }: { posed: Posed; isOver: boolean }): VNode | null {
  const { id, rating, theme } = posed;
  if (rating === null) return null;
  return (
    <p class="faint">
      {facts(isOver && theme && themeWords(theme).name, t`Rated ${{ rating: String(rating) }}`)}{' '}
      <a href={`#/problems/${id}`}>{t`Link to this problem`}</a>
    </p>
  );
}

export function ProblemView({ posed, progress, occasion, onNext, children }: ProblemViewProps): VNode {
  const rating = useSignal(progress.rating);
  const comesBack = useSignal<number | null>(null);

  async function onOutcome(outcome: Try['outcome']): Promise<void> {
    comesBack.value = await recordTry(posed, outcome);
    // The reply does not wait for it, and the next problem works it out afresh.
    readProgress().then(
      (now: Progress): void => {
        rating.value = now.rating;
      },
      (): void => {},
    );
  }

  const attempt = useMemo((): Attempt => new Attempt(posed, onOutcome), []);
  useEffect((): (() => void) => {
    void attempt.open();
    return (): void => attempt.close();
  }, []);

  const { setting } = posed;
  const { announcer } = attempt;
  const stage = attempt.stage.value;
  const scene = attempt.scene.value;
  const fight = attempt.fight.value;
  const aim = aimLabel(setting, fight);
  const actions = actionsOf(attempt, onNext);
  const takesMoves = ['playing', 'astray', 'exploring'].includes(stage) && !attempt.isBusy.value;
  const pick = (point: Point): void => attempt.pick(point);
  const asking: ConsoleProps = {
    board: scene.board,
    announcer,
    onPick: pick,
    onPass: (): void => pick(PASS),
    onScore: (): void => announcer.say(aim),
  };
  return (
    <BoardScreen
      class={`problem-screen ${stage}`}
      heading={
        <div class="problem-heading">
          <ReadOut>
            <h2>{aim}</h2>
          </ReadOut>
          <p>
            <span>
              {facts(occasion, posed.rating !== null && ratingLabel(rating.value, progress.rating))}
            </span>
            <a href={ALL_PROBLEMS}>{t`All problems`}</a>
          </p>
        </div>
      }
      table={
        <PlayableBoard
          board={scene.board}
          crop={widened(setting.crop, playedIn(scene), scene.board)}
          marks={[...targetMarks(scene, fight, setting), ...scene.marks]}
          ghost={takesMoves ? scene.position.toMove : undefined}
          shortcuts={{ ...consoleShortcuts(asking), ...shortcutsOf(actions) }}
          onPick={pick}
        />
      }
      status={<Status announcer={announcer} />}
    >
      <ActionButtons actions={actions} />
      <div aria-live="polite" class="problem-comment">
        {scene.comment.length > LONGEST_SPOKEN_COMMENT && <p class="card">{scene.comment}</p>}
      </div>
      {comesBack.value !== null && (
        <p class="faint">{t`This problem comes back on ${{ date: dateOf(comesBack.value) }}.`}</p>
      )}
      <ProblemFacts posed={posed} isOver={stage === 'solved' || stage === 'answered'} />
      {children}
      <Share
        subjects={[
          { is: 'problems', name: '', problems: ['sgf' in posed.source ? posed.source.sgf : posed.id] },
        ]}
      />
      <BoardConsole {...asking} />
    </BoardScreen>
  );
}

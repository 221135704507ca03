import './progress.css';
import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Remedies, remedyFor } from '../../features/coach/remedies';
import { firstTries, type TriedProblem, triedProblems } from '../../features/practice/stored-problems';
import type { Try } from '../../features/practice/tries';
import { NEXT_PROBLEM } from '../../features/problems/addresses';
import { ratedGames } from '../../features/rating/history';
import { RankCard } from '../../features/rating/rank-card';
import { ownNames } from '../../features/records/own-names';
import { batch } from '../../features/reviews/batch';
import { BatchPanel } from '../../features/reviews/batch-panel';
import { rateTries } from '../../platform/engine/choice-calls';
import type { Stage } from '../../platform/engine/coach-values';
import { numberOf } from '../../platform/messages/formats';
import { type Database, tryStorage } from '../../platform/storage/database';
import { type Habit, type Habits, readHabits, type StageLoss } from './habits';
import { type Rated, RatingPlot } from './rating-plot';

const NO_HABITS: Habits = { games: 0, unreviewed: [], stages: [], causes: [] };

async function readProblemRatings(): Promise<Rated[]> {
  const all = await tryStorage((store: Database): Promise<TriedProblem[]> => triedProblems.getAll(store));
  const tries = firstTries(all ?? []);
  if (tries.length === 0) return [];
  const [, ...ratings] = await rateTries({ tries });
  return tries.map(({ time }: Try, index: number): Rated => ({ time, rating: ratings[index] ?? 0 }));
}

function ProblemCard({ steps }: { steps: readonly Rated[] }): VNode {
  const last = steps.at(-1);
  return (
    <div class="card rank-card">
      <p>
        <strong>
          {last
            ? t`Your problem rating: ${{ rating: numberOf(last.rating) }}`
            : t`You have no problem rating yet`}
        </strong>
      </p>
      {steps.length > 1 && <RatingPlot steps={steps} />}
      <a href={NEXT_PROBLEM}>{t`Solve a problem`}</a>
    </div>
  );
}

function Stages({ stages }: { stages: readonly StageLoss[] }): VNode {
  const names: Record<Stage, string> = { opening: t`Opening`, middle: t`Middle game`, endgame: t`Endgame` };
  const perMove = ({ moves, pointsLost }: StageLoss): number => pointsLost / moves;
  const most = Math.max(1, ...stages.map(perMove));
  return (
    <table class="stages">
      <caption>{t`Points lost for each move`}</caption>
      <tbody>
        {stages.map(
          (loss: StageLoss): VNode => (
            <tr key={loss.stage}>
              <th scope="row">{names[loss.stage]}</th>
              <td>
                <span class="bar" style={{ width: `${(75 * perMove(loss)) / most}%` }} />
                {numberOf(perMove(loss), { minimumFractionDigits: 1, maximumFractionDigits: 1 })}
              </td>
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}

function HabitCard({ cause, times, pointsLost, game }: Habit): VNode {
  const points = Math.round(pointsLost);
  return (
    <li class="card">
      <strong>{remedyFor(cause).name}</strong>
      <p>
        {t`About ${plural(points, { one: '# point', other: '# points' })}, in ${plural(times, { one: '# moment', other: '# moments' })}.`}{' '}
        <a href={`#/games/${game}`}>{t`See the latest game`}</a>
      </p>
      <Remedies cause={cause} />
    </li>
  );
}

function Progress({ problems, atFirst }: { problems: readonly Rated[]; atFirst: Habits }): VNode {
  const habits = useSignal(atFirst);
  const reviewed = batch.progress.value?.done;
  useEffect((): void => {
    if (reviewed === undefined) return;
    void tryStorage(readHabits).then((read: Habits | undefined): void => {
      habits.value = read ?? habits.value;
    });
  }, [reviewed]);

  const { games, unreviewed, stages, causes } = habits.value;
  return (
    <div class="progress stack">
      <h2>{t`Your progress`}</h2>
      <div class="progress-pair">
        <RankCard />
        <ProblemCard steps={problems} />
      </div>
      <h3>{t`Where your points go`}</h3>
      <p class="faint">
        {games > 0
          ? plural(games, {
              one: 'From your latest reviewed game.',
              other: 'From your latest # reviewed games.',
            })
          : t`Review a game that you finished here, or open one of yours from elsewhere and choose “This is me”.`}
      </p>
      <BatchPanel ids={unreviewed} />
      {stages.length > 0 && <Stages stages={stages} />}
      {causes.length > 0 && (
        <>
          <h3>{t`What costs you most`}</h3>
          <ol class="habits stack">
            {causes.map(
              (habit: Habit): VNode => (
                <HabitCard key={habit.cause} {...habit} />
              ),
            )}
          </ol>
        </>
      )}
      <a href="#/games">{t`All games`}</a>
    </div>
  );
}

export async function progressPage(): Promise<ComponentType> {
  const [problems] = await Promise.all([readProblemRatings(), ratedGames.load(), ownNames.load()]);
  const habits = (await tryStorage(readHabits)) ?? NO_HABITS;
  return (): VNode => <Progress problems={problems} atFirst={habits} />;
}

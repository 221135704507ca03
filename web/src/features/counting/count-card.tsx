import { select, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Result } from '../../platform/engine/values';
import { numberOf } from '../../platform/messages/formats';
import { Button } from '../../ui/controls/controls';
import { NextStep } from '../../ui/controls/next-step';
import { ACCEPT_ICON } from '../../ui/icons/other-icons';
import type { Session } from '../session/session';
import { explainPoint, groupAt, playOutCapture, toggleGroup } from './reasons';
import { SumTable } from './sum-table';

/** What can be done with the selected group. */
export function GroupTools({ session }: { session: Session }): VNode | null {
  const { count, mayMarkGroups } = session.game.value;
  const overlay = session.overlay.value;
  const point = overlay?.point;
  const group = point === undefined ? undefined : groupAt(count?.groups, point);
  if (point === undefined || !group) return null;
  const isDead = group.life === 'dead';
  const isShowing = overlay?.kind === 'capture';
  const mayToggle = mayMarkGroups && !isShowing;
  if (!isDead && !mayToggle) return null;
  return (
    <div class="row">
      {isDead && (
        <Button
          onClick={(): void =>
            isShowing ? explainPoint(session, point) : void playOutCapture(session, point)
          }
        >
          {isShowing ? t`Back to the count` : t`Show me`}
        </Button>
      )}
      {mayToggle && (
        <Button onClick={(): void => toggleGroup(session, point)}>
          {isDead ? t`Mark it alive` : t`Mark it dead`}
        </Button>
      )}
    </div>
  );
}

function standingLabel({ winner, margin }: Result): string {
  if (!winner) return t`The sides are level`;
  const points = numberOf(margin);
  return select(winner, { black: `Black is ahead by ${points}`, other: `White is ahead by ${points}` });
}

export function CountCard({ session }: { session: Session }): VNode | null {
  const { board, count, mayMarkGroups, result } = session.game.value;
  if (!count || !result) return null;
  return (
    <>
      <NextStep>
        <Button primary icon={ACCEPT_ICON} onClick={(): void => session.apply({ type: 'accept' })}>
          {t`Accept the count`}
        </Button>
        <Button onClick={(): void => session.apply({ type: 'dispute' })}>{t`Disagree and play on`}</Button>
      </NextStep>
      <section class="card">
        <h2>{standingLabel(result)}</h2>
        <SumTable count={count} board={board} />
        <p class="faint">
          {mayMarkGroups
            ? t`Select any group to see why it lives or dies, or to change that.`
            : t`Select any group to see why it lives or dies.`}
        </p>
        {count.countedBy === 'territory' && (
          <p class="faint">{t`If you disagree, play on: capturing dead stones then costs no points.`}</p>
        )}
      </section>
    </>
  );
}

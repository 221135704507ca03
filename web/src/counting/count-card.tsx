import type { ComponentChildren, VNode } from 'preact';
import { soloColour } from '../engine/game';
import type { Session } from '../play/session';
import { Button, NextStep } from '../shell/controls';
import { countingText } from '../text/counting';
import { groupAt, playOutCapture, selectGroup, toggleGroup } from './reasons';
import { SumTable } from './sum-table';

/** What can be done with the selected group. */
export function GroupTools({ session }: { session: Session }): VNode | null {
  const { count, phase, record } = session.game.value;
  const overlay = session.overlay.value;
  const point = overlay?.point;
  const group = point === undefined ? undefined : groupAt(count?.groups, point);
  if (point === undefined || !group) return null;
  const isDead = group.life === 'dead';
  const isShowing = overlay?.kind === 'capture';
  const mayToggle = phase === 'counting' && !soloColour(record.setup) && !isShowing;
  if (!isDead && !mayToggle) return null;
  return (
    <div class="row">
      {isDead && (
        <Button
          onClick={(): void =>
            isShowing ? selectGroup(session, point) : void playOutCapture(session, point)
          }
        >
          {isShowing ? countingText.backToCount : countingText.showMe}
        </Button>
      )}
      {mayToggle && (
        <Button onClick={(): void => toggleGroup(session, point)}>
          {isDead ? countingText.markAlive : countingText.markDead}
        </Button>
      )}
    </div>
  );
}

export function CountCard({
  session,
  children,
}: {
  session: Session;
  children: ComponentChildren;
}): VNode | null {
  const { count, record, result } = session.game.value;
  if (!count || !result) return null;
  return (
    <section class="card">
      <h2>{countingText.standing(result)}</h2>
      <NextStep>
        <Button primary onClick={(): void => session.apply({ type: 'accept' })}>
          {countingText.accept}
        </Button>
        <Button onClick={(): void => session.apply({ type: 'dispute' })}>{countingText.dispute}</Button>
      </NextStep>
      <SumTable count={count} />
      {children}
      <p class="faint">{soloColour(record.setup) ? countingText.selectGroup : countingText.selectOrToggle}</p>
    </section>
  );
}

// When a miss comes back, by FSRS. Only the tries are stored, so the library's own state is never a format of ours.

import { DefaultScheduler, Rating } from 'ts-fsrs';
import type { Practised, Try } from './tries';

const HOUR_MS = 60 * 60 * 1000;
/** FSRS counts whole days. This much earlier, it is ready for a player who comes at about the same time each day. */
const EARLY_MS = 4 * HOUR_MS;
/** Sooner than this, the answer is only remembered, and a try counts for nothing. */
const REST_MS = 24 * HOUR_MS - EARLY_MS;
/** What FSRS would not ask for within this many days has been learnt, and leaves the queue. */
const LEARNT_DAYS = 30;

const GRADES = { missed: Rating.Again, hinted: Rating.Hard, solved: Rating.Good } as const;

export type Reschedule = <Item extends Practised>(item: Item, outcome: Try['outcome'], now: number) => Item;

/** The function that it gives answers at once, so it can be used inside a transaction. */
export async function loadScheduler(): Promise<Reschedule> {
  // Without steps of minutes, which suit flash cards. Version 7 has them even so.
  const fsrs = await DefaultScheduler({ version: 'FSRS-6', enableShortTerm: false });

  function dueAfter(tries: readonly Try[]): number | null {
    const firstMiss = tries.findIndex(({ outcome }: Try): boolean => outcome !== 'solved');
    const start = tries[firstMiss];
    if (!start) return null;
    // A Date of 0 is refused, and without an id the library needs HTTPS to make one.
    const dateOf = (time: number): Date => new Date(Math.max(time, 1));
    let card = fsrs.newCard({ now: dateOf(start.time), cardId: 'card' });
    for (const { time, outcome } of tries.slice(firstMiss))
      ({ card } = fsrs.review({ card, grade: GRADES[outcome], now: dateOf(time) }));
    const isLearnt = card.scheduledDays > LEARNT_DAYS && tries.at(-1)?.outcome === 'solved';
    return isLearnt ? null : card.dueAt.getTime() - EARLY_MS;
  }

  return <Item extends Practised>(item: Item, outcome: Try['outcome'], now: number): Item => {
    const last = item.tries.at(-1);
    if (last && now < last.time + REST_MS) return item;
    const tries = [...item.tries, { time: now, outcome }];
    return { ...item, tries, due: dueAfter(tries) };
  };
}

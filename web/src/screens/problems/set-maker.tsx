// `#/problems/set`: a teacher picks some of our problems, which become a book.

import { plural, t } from '@lingui/core/macro';
import { signal, useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { addBook } from '../../features/problems/adding-books';
import { handoutAddress } from '../../features/problems/addresses';
import { failureWords } from '../../features/thinking/failure-words';
import { chooseProblem, type ListedProblem, THEMES, type Theme } from '../../platform/engine/choice-calls';
import { facts, numberOf } from '../../platform/messages/formats';
import { Status, useAnnouncer } from '../../ui/announcer/announcer';
import { Button, type Option, Select } from '../../ui/controls/controls';
import { TextField } from '../../ui/controls/text-field';
import { MOST_IN_HANDOUT } from './handout';
import { type Posed, poseOurs } from './posing';
import { themeWords } from './theme-words';
import { ProblemDrawing } from './worksheet';

/** It outlasts the screen, so that looking at a problem does not lose the set. */
const draft = { name: signal(''), picked: signal<readonly Posed[]>([]) };

/** By the rating of the pupils. */
function levels(): Option<number>[] {
  return [
    { value: 500, label: t`First steps` },
    { value: 750, label: t`Beginner` },
    { value: 1000, label: t`Improver` },
    { value: 1300, label: t`Club player` },
    { value: 1700, label: t`Strong player` },
  ];
}

function Picked({ posed, onRemove }: { posed: Posed; onRemove(): void }): VNode {
  const id = useId();
  return (
    <li class="card">
      <ProblemDrawing posed={posed} />
      <a id={id} class="faint" href={`#/problems/${posed.id}`}>
        {facts(posed.theme && themeWords(posed.theme).name, t`Rated ${{ rating: String(posed.rating) }}`)}
      </a>
      <Button describedBy={id} onClick={onRemove}>{t`Remove`}</Button>
    </li>
  );
}

function SetMaker({ all }: { all: readonly ListedProblem[] }): VNode {
  const announcer = useAnnouncer(t`Choose a theme and a level, and add problems. You can mix themes.`);
  const theme = useSignal<Theme | ''>('');
  const rating = useSignal(750);
  const count = useSignal(6);
  const isAdding = useRef(false);
  /** A problem that was removed is not offered again. */
  const seen = useRef(new Set(draft.picked.peek().map(({ id }: Posed): string => id)));
  const picked = draft.picked.value;

  function sayCount(): void {
    const { length } = draft.picked.peek();
    announcer.say(
      t`The set has ${plural(length, { one: '# problem', other: '# problems' })}. It can hold ${{ most: MOST_IN_HANDOUT }}.`,
    );
  }

  async function add(): Promise<void> {
    for (let added = 0; added < count.value && draft.picked.value.length < MOST_IN_HANDOUT; added++) {
      const candidates = all.filter(
        (listed: ListedProblem): boolean =>
          !seen.current.has(listed.id) && [listed.theme, ''].includes(theme.value),
      );
      const chosen = await chooseProblem({
        candidates,
        rating: rating.value,
        lastTheme: draft.picked.value.at(-1)?.theme,
        asBlack: true,
      });
      const posed = chosen && (await poseOurs(chosen.id, 0));
      if (!posed) return announcer.say(t`There are no more problems of that theme.`);
      seen.current.add(posed.id);
      draft.picked.value = [...draft.picked.value, posed];
    }
    sayCount();
  }

  async function addOnce(): Promise<void> {
    if (isAdding.current) return;
    isAdding.current = true;
    await add().catch((error: unknown): void => announcer.say(failureWords(error)));
    isAdding.current = false;
  }

  function remove(posed: Posed): void {
    draft.picked.value = draft.picked.value.filter((other: Posed): boolean => other !== posed);
    sayCount();
  }

  async function keep(): Promise<void> {
    const id = await addBook(
      picked.map((posed: Posed): string => posed.id),
      draft.name.value || t`Set of problems`,
    );
    if (!id) return announcer.say(t`It could not be kept on this device.`);
    draft.name.value = '';
    draft.picked.value = [];
    location.replace(handoutAddress(id));
  }

  return (
    <div class="paper-screen stack">
      <h2>{t`Make a set to hand out`}</h2>
      <div class="row set-choices">
        <Select<Theme | ''>
          label={t`Theme`}
          options={[
            { value: '', label: t`Any theme` },
            ...THEMES.map((value: Theme): Option<Theme> => ({ value, label: themeWords(value).name })),
          ]}
          value={theme.value}
          onChange={(value: Theme | ''): void => {
            theme.value = value;
          }}
        />
        <Select<number>
          label={t`For whom`}
          options={levels()}
          value={rating.value}
          onChange={(value: number): void => {
            rating.value = value;
          }}
        />
        <Select<number>
          label={t`How many`}
          options={[1, 3, 6, 12].map((value: number): Option<number> => ({ value, label: numberOf(value) }))}
          value={count.value}
          onChange={(value: number): void => {
            count.value = value;
          }}
        />
        <Button
          primary={picked.length === 0}
          unavailable={picked.length >= MOST_IN_HANDOUT}
          onClick={addOnce}
        >{t`Add problems`}</Button>
      </div>
      <Status announcer={announcer} />
      {picked.length > 0 && (
        <>
          <div class="row set-choices">
            <TextField
              label={t`Name of the set`}
              maxLength={60}
              value={draft.name.value}
              onInput={(value: string): void => {
                draft.name.value = value;
              }}
            />
            <Button primary onClick={keep}>{t`Keep the set`}</Button>
          </div>
          <ol class="picked">
            {picked.map(
              (posed: Posed): VNode => (
                <Picked key={posed.id} posed={posed} onRemove={(): void => remove(posed)} />
              ),
            )}
          </ol>
        </>
      )}
    </div>
  );
}

export function setMaker(all: readonly ListedProblem[]): ComponentType {
  return (): VNode => <SetMaker all={all} />;
}

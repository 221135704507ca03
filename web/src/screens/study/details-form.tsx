import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { RULE_SETS } from '../../features/free-play/next-game';
import { rulesLabel } from '../../features/go-words/rules';
import { wellFormed } from '../../platform/browser/unicode';
import { type Details, type Edited, setDetails } from '../../platform/engine/edit-calls';
import type { NodeId, OpenRecord } from '../../platform/engine/explorer-calls';
import { type Option, Select } from '../../ui/controls/controls';
import { TextField } from '../../ui/controls/text-field';
import type { Editor } from './editor';

/** The most that the engine takes. */
const MOST_KOMI = 1000;

type TextDetail = Exclude<keyof Details, 'komi' | 'rules'>;

function detailsOf({ summary, blackRank, whiteRank, gameComment, rules, komi }: OpenRecord): Details {
  const { black, white, title, date, result } = summary;
  return { black, white, title, date, result, blackRank, whiteRank, gameComment, rules, komi };
}

export function DetailsForm({ editor }: { editor: Editor }): VNode {
  const { record } = editor.walk;
  const komiId = useId();
  const typed = useSignal<Partial<Details>>({});
  const details = { ...detailsOf(record), ...typed.value };
  const change = (changed: Partial<Details>): void => {
    typed.value = { ...typed.value, ...changed };
  };

  function submit(event: Event): void {
    event.preventDefault();
    const edit = (node: NodeId): Edited => setDetails({ node, ...details });
    if (editor.edit(edit, { done: (): string => t`The details are kept.` })) typed.value = {};
  }

  const field = (name: TextDetail, label: string, rows?: number): VNode => (
    <TextField
      label={label}
      rows={rows}
      value={details[name]}
      onInput={(text: string): void => change({ [name]: wellFormed(text) })}
    />
  );
  return (
    <details>
      <summary>{t`Edit the game’s details`}</summary>
      <form class="stack" onSubmit={submit}>
        <div class="row">
          {field('black', t`Black’s name`)}
          {field('blackRank', t`Black’s rank`)}
        </div>
        <div class="row">
          {field('white', t`White’s name`)}
          {field('whiteRank', t`White’s rank`)}
        </div>
        {field('title', t`Title`)}
        {!record.isGameFixed && (
          <>
            <div class="row">
              {field('date', t`Date, as in 2024-03-09`)}
              {field('result', t`Result, as in B+3.5`)}
            </div>
            <div class="row">
              <Select
                label={t`Rules`}
                options={[...new Set([...RULE_SETS, record.rules])].map(
                  (value: string): Option<string> => ({ value, label: rulesLabel(value) }),
                )}
                value={details.rules}
                onChange={(rules: string): void => change({ rules })}
              />
              <div class="field">
                <label for={komiId}>{t`Komi`}</label>
                <input
                  key={record.komi}
                  id={komiId}
                  type="number"
                  required
                  step="any"
                  min={-MOST_KOMI}
                  max={MOST_KOMI}
                  defaultValue={record.komi}
                  onInput={({ target }: Event): void =>
                    change({ komi: (target as HTMLInputElement).valueAsNumber })
                  }
                />
              </div>
            </div>
          </>
        )}
        {field('gameComment', t`About the game`, 2)}
        <button type="submit">{t`Keep these details`}</button>
      </form>
    </details>
  );
}

import { useSignal } from '@preact/signals';
import type { TargetedSubmitEvent, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { premiumText } from '../text/premium';
import type { CodeFault } from './code';
import { type Premium, premium, unlock } from './premium';

function statusWords(now: Premium, fault: CodeFault | null): string {
  if (now.state === 'unlocked') return premiumText.unlocked(now.holder);
  if (now.state === 'unusable') return premiumText.siteFaults[now.fault];
  return fault ? premiumText.codeFaults[fault] : '';
}

/** Nothing, on a site where Premium is included. */
export function PremiumCard(): VNode | null {
  const id = useId();
  const fault = useSignal<CodeFault | null>(null);
  const now = premium.value;
  if (now.state === 'included') return null;

  async function submit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const code = String(new FormData(event.currentTarget).get('code'));
    fault.value = null;
    if (now.state === 'locked') fault.value = await unlock(now.key, code);
  }

  return (
    <section class="card">
      <h3>{premiumText.title}</h3>
      {now.state === 'locked' && (
        <form class="stack" onSubmit={submit}>
          <p>
            {premiumText.locked}{' '}
            <a href={now.link} target="_blank" rel="noreferrer">
              {premiumText.getCode}
            </a>
          </p>
          <div class="field">
            <label for={id}>{premiumText.code}</label>
            <input
              id={id}
              name="code"
              type="text"
              autoComplete="off"
              autoCapitalize="off"
              spellcheck={false}
              aria-invalid={fault.value !== null}
            />
          </div>
          <button type="submit" class="primary">
            {premiumText.unlock}
          </button>
        </form>
      )}
      <p role="status">{statusWords(now, fault.value)}</p>
    </section>
  );
}

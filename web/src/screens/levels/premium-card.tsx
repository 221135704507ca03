import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { TargetedSubmitEvent, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { CodeFault } from '../../features/premium/code';
import type { LockFault } from '../../features/premium/lock';
import { loadPremium, type Premium, premium, unlock } from '../../features/premium/premium';
import { Button } from '../../ui/controls/controls';

function codeFaultWords(fault: CodeFault): string {
  switch (fault) {
    case 'empty':
      return t`Paste your code first.`;
    case 'notACode':
      return t`That is not a Premium code. A code starts with PONNUKI1.`;
    case 'incomplete':
      return t`That code is cut short or has something added. Copy the whole of it again.`;
    case 'forged':
      return t`That code is not valid on this site. Check that it is copied exactly, or ask for a new one.`;
  }
}

function siteFaultWords(fault: LockFault | 'insecure'): string {
  switch (fault) {
    case 'insecure':
      return t`Codes can only be checked over HTTPS. Open this site with https://, or tell its host.`;
    case 'notJson':
      return t`Premium cannot be unlocked, because this site’s config.json is not valid JSON. Tell its host.`;
    case 'badKey':
      return t`Premium cannot be unlocked, because the public key in this site’s config.json is not valid. Tell its host.`;
    case 'badLink':
      return t`Premium cannot be unlocked, because the link in this site’s config.json does not start with https://, http:// or mailto:. Tell its host.`;
  }
}

function statusWords(now: Premium, fault: CodeFault | null): string {
  if (now.state === 'unknown')
    return t`Levels 8 to 10 are waiting, because this site has not yet said whether they need a code. Check your connection.`;
  if (now.state === 'unlocked') return t`Premium is unlocked for ${{ holder: now.holder }}.`;
  if (now.state === 'unusable') return siteFaultWords(now.fault);
  return fault ? codeFaultWords(fault) : '';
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
      <h3>{t`Premium`}</h3>
      {now.state === 'locked' && (
        <form class="stack" onSubmit={submit}>
          <p>
            {t`On this site, levels 8 to 10 open with a Premium code. They still come in turn, so level 7 must be cleared first.`}{' '}
            <a href={now.link} target="_blank" rel="noreferrer">
              {t`Get a code`}
            </a>
          </p>
          <div class="field">
            <label for={id}>{t`Premium code`}</label>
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
            {t`Unlock`}
          </button>
        </form>
      )}
      <p role="status">{statusWords(now, fault.value)}</p>
      {now.state === 'unknown' && <Button onClick={loadPremium}>{t`Ask again`}</Button>}
    </section>
  );
}

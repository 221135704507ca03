import './share.css';
import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { TargetedEvent, VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { loadSgf } from '../../platform/engine/sgf-module';
import { Button, type Option, Select } from '../../ui/controls/controls';
import { failureWords } from '../thinking/failure-words';
import { QrCode } from './qr-code';
import { fragmentFor, type Subject } from './subjects';

export interface SharePanelProps {
  /** With several, the player chooses. */
  subjects: readonly (Subject & { label?: string })[];
  /** The link is made afresh whenever this changes. */
  revision?: unknown;
  onClose(): void;
}

async function linkTo(subject: Subject): Promise<{ link?: string; fault?: string }> {
  try {
    if (subject.is !== 'problems') await loadSgf();
    const fragment = fragmentFor(subject);
    if (!fragment)
      return { fault: t`This is too large for a link. Share less of it, or download it as a file.` };
    return { link: location.origin + location.pathname + fragment };
  } catch (error: unknown) {
    return { fault: failureWords(error) };
  }
}

function LinkField({ link }: { link: string }): VNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal({ link: '', words: '' });

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      copied.value = { link, words: t`The link is copied.` };
    } catch {
      // As on plain HTTP, which has no clipboard.
      copied.value = { link, words: t`The link is selected. Copy it as you would any text.` };
    }
  }

  useEffect((): void => field.current?.focus(), []);
  return (
    <>
      <div class="field">
        <label for={id}>{t`Link`}</label>
        <input
          ref={field}
          id={id}
          type="text"
          readOnly
          value={link}
          onFocus={(event: TargetedEvent<HTMLInputElement>): void => event.currentTarget.select()}
        />
      </div>
      <div class="row">
        <Button primary onClick={copy}>{t`Copy the link`}</Button>
        {/* It rejects when the player closes the sheet. */}
        {'share' in navigator && (
          <Button
            onClick={(): void => void navigator.share({ url: link }).catch((): void => {})}
          >{t`Send…`}</Button>
        )}
      </div>
      <p class="faint" aria-live="polite">
        {copied.value.link === link
          ? copied.value.words
          : t`It is all in the link itself. Nothing is sent to a server.`}
      </p>
      <QrCode text={link} />
    </>
  );
}

export function SharePanel({ subjects, revision, onClose }: SharePanelProps): VNode {
  const chosen = useSignal(0);
  const made = useSignal<{ link?: string; fault?: string }>({});
  useEffect((): (() => void) => {
    let isCurrent = true;
    const subject = subjects[chosen.value];
    if (subject)
      void linkTo(subject).then((result: typeof made.value): void => {
        if (isCurrent) made.value = result;
      });
    return (): void => {
      isCurrent = false;
    };
  }, [chosen.value, revision]);

  const { link, fault } = made.value;
  return (
    <section class="card share">
      {subjects.length > 1 && (
        <Select<number>
          label={t`What to share`}
          options={subjects.map(
            ({ label = '' }: { label?: string }, value: number): Option<number> => ({ value, label }),
          )}
          value={chosen.value}
          onChange={(value: number): void => {
            chosen.value = value;
          }}
        />
      )}
      {link && <LinkField link={link} />}
      {fault && <p role="alert">{fault}</p>}
      <Button onClick={onClose}>{t`Close`}</Button>
    </section>
  );
}

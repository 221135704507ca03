import './open-panel.css';
import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { TargetedEvent, VNode } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { sentences } from '../../platform/messages/formats';
import { newId } from '../../platform/storage/format';
import type { Announcer } from '../../ui/announcer/announcer';
import { Button, Select } from '../../ui/controls/controls';
import { FileButton } from '../../ui/controls/file-button';
import { OPEN_ICON } from '../../ui/icons/other-icons';
import { bookAddress } from '../problems/addresses';
import { openReview } from '../records/at-hand';
import { encodingOptions } from './encodings';
import { keep, type Wanted } from './keeping';
import { type Decoding, type Reading, readFile, readText, type Trouble } from './opening';

const MOST_TROUBLES_SHOWN = 5;

function TroubleCard({ trouble, onRetry }: { trouble: Trouble; onRetry(decoding: Decoding): void }): VNode {
  const encoding = useSignal('Shift_JIS');
  const { unstored } = trouble;
  return (
    <div class="card urgent">
      <p role="alert">{trouble.words}</p>
      {trouble.file && (
        <>
          <Select<string>
            label={t`Read it as`}
            options={encodingOptions()}
            value={encoding.value}
            onChange={(chosen: string): void => {
              encoding.value = chosen;
            }}
          />
          <Button primary onClick={(): void => onRetry({ encoding: encoding.value })}>
            {t`Open with this encoding`}
          </Button>
        </>
      )}
      {unstored && (
        <Button
          onClick={(): void => openReview(newId(), unstored)}
        >{t`Look at the first game anyway`}</Button>
      )}
      {trouble.hasSafeMoves && (
        <Button onClick={(): void => onRetry({ encoding: 'UTF-8', isLenient: true })}>
          {t`Open it with garbled names`}
        </Button>
      )}
    </div>
  );
}

interface OpenPanelProps {
  wanted: Wanted;
  announcer: Announcer;
  onAdded(): void;
}

/** Opens records that are chosen, typed, or dropped or pasted anywhere on the page. */
export function OpenPanel({ wanted, announcer, onAdded }: OpenPanelProps): VNode {
  const troubles = useSignal<readonly Trouble[]>([]);
  const encoding = useSignal('');
  const typed = useSignal('');
  const isDragging = useSignal(false);
  const textId = useId();

  async function open(work: Promise<Reading>[], earlier: readonly Trouble[] = []): Promise<void> {
    announcer.say(t`Opening…`);
    const failed = (error: unknown): Reading[] => [
      {
        games: [],
        troubles: [
          {
            words: t`Nothing could be opened, because a part of Ponnuki did not load. Check your connection, then reload. (${{ cause: String(error) }})`,
          },
        ],
      },
    ];
    const readings = await Promise.all(work).catch(failed);
    const unread = [...readings.flatMap((reading: Reading): Trouble[] => reading.troubles), ...earlier];
    const { games, gameIds, bookIds, troubles: unkept } = await keep(readings, wanted);
    const added = gameIds.length;
    const shelved = bookIds.length;
    troubles.value = [...unkept, ...unread];
    announcer.say(
      sentences(
        added > 0 && t`Added ${plural(added, { one: '# game', other: '# games' })}.`,
        shelved > 0 && t`Added ${plural(shelved, { one: '# book', other: '# books' })} to Problems.`,
      ),
    );
    onAdded();
    if (unread.length > 0 || games.length + shelved !== 1) return;
    // One book or game opens at once. If a game was not kept, the notice about storage goes with it.
    if (bookIds[0]) location.assign(bookAddress(bookIds[0]));
    else openReview(gameIds[0] ?? newId(), games[0]);
  }
  const openFiles = (files: readonly File[]): void =>
    void open(files.map((file: File): Promise<Reading> => readFile(file, { encoding: encoding.peek() })));
  const openText = (text: string): void => void open([readText(text)]);

  function retry(trouble: Trouble, decoding: Decoding): void {
    const others = troubles.peek().filter((other: Trouble): boolean => other !== trouble);
    if (trouble.file) void open([readFile(trouble.file, decoding)], others);
  }

  useLayoutEffect((): (() => void) => {
    const take = (event: Event, data: DataTransfer | null): void => {
      isDragging.value = false;
      const isTyping = event.target instanceof HTMLElement && event.target.matches('input, textarea');
      const text = isTyping ? '' : data?.getData('text/plain');
      if (data?.files.length) openFiles([...data.files]);
      else if (text) openText(text);
      else return;
      event.preventDefault();
    };
    const drag = (event: DragEvent): void => {
      event.preventDefault();
      isDragging.value = event.type === 'dragover';
    };
    const leaving = new AbortController();
    const options = { signal: leaving.signal };
    document.addEventListener('dragover', drag, options);
    document.addEventListener('dragleave', drag, options);
    document.addEventListener('drop', (event: DragEvent): void => take(event, event.dataTransfer), options);
    document.addEventListener(
      'paste',
      (event: ClipboardEvent): void => take(event, event.clipboardData),
      options,
    );
    return (): void => leaving.abort();
  }, []);

  const hidden = troubles.value.length - MOST_TROUBLES_SHOWN;
  return (
    <section class="stack">
      <div class={`card drop-zone${isDragging.value ? ' urgent' : ''}`}>
        <FileButton
          icon={OPEN_ICON}
          label={wanted === 'games' ? t`Open an SGF file` : t`Open a problem book`}
          multiple
          onChosen={openFiles}
        />
        <p class="faint">
          {wanted === 'games'
            ? t`GIB, NGF, UGF and zip files open too.`
            : t`An SGF file, several at once, or a zip of them.`}
        </p>
        <details>
          <summary>{t`Or drop or paste one`}</summary>
          <div class="stack">
            <p class="faint">{t`Drop files anywhere on this page, or paste a record.`}</p>
            <div class="field">
              <label for={textId}>{t`SGF text`}</label>
              <textarea
                id={textId}
                rows={3}
                spellcheck={false}
                value={typed.value}
                onInput={(event: TargetedEvent<HTMLTextAreaElement>): void => {
                  typed.value = event.currentTarget.value;
                }}
              />
            </div>
            <Button unavailable={typed.value.trim() === ''} onClick={(): void => openText(typed.value)}>
              {t`Open this text`}
            </Button>
            <Select<string>
              label={t`Encoding of files`}
              options={[{ value: '', label: t`As each file says` }, ...encodingOptions()]}
              value={encoding.value}
              onChange={(chosen: string): void => {
                encoding.value = chosen;
              }}
            />
          </div>
        </details>
      </div>
      {troubles.value.slice(0, MOST_TROUBLES_SHOWN).map(
        (trouble: Trouble, index: number): VNode => (
          <TroubleCard
            key={`${index} ${trouble.file?.name}`}
            trouble={trouble}
            onRetry={(decoding: Decoding): void => retry(trouble, decoding)}
          />
        ),
      )}
      {hidden > 0 && (
        <p class="faint">{plural(hidden, { one: '# more did not open.', other: '# more did not open.' })}</p>
      )}
    </section>
  );
}

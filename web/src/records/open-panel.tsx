import { useSignal } from '@preact/signals';
import type { TargetedEvent, VNode } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import type { Announcer } from '../shell/announcer';
import { Button, Select } from '../shell/controls';
import { openingText } from '../text/records';
import { FileButton } from './file-button';
import { type Decoding, type Reading, readFile, readText, shelve, type Trouble } from './opening';
import type { ReadGame } from './sgf';

const MOST_TROUBLES_SHOWN = 5;

function TroubleCard({ trouble, onRetry }: { trouble: Trouble; onRetry(decoding: Decoding): void }): VNode {
  const encoding = useSignal<string>(openingText.encodings[0].value);
  return (
    <div class="card urgent">
      <p role="alert">{trouble.words}</p>
      {trouble.file && (
        <>
          <Select<string>
            label={openingText.readAs}
            options={openingText.encodings}
            value={encoding.value}
            onChange={(chosen: string): void => {
              encoding.value = chosen;
            }}
          />
          <Button primary onClick={(): void => onRetry({ encoding: encoding.value })}>
            {openingText.retry}
          </Button>
        </>
      )}
      {trouble.hasSafeMoves && (
        <Button onClick={(): void => onRetry({ encoding: 'UTF-8', isLenient: true })}>
          {openingText.anyway}
        </Button>
      )}
    </div>
  );
}

/** Opens records that are chosen, typed, or dropped or pasted anywhere on the page. */
export function OpenPanel({ announcer, onAdded }: { announcer: Announcer; onAdded(): void }): VNode {
  const troubles = useSignal<readonly Trouble[]>([]);
  const encoding = useSignal('');
  const typed = useSignal('');
  const isDragging = useSignal(false);
  const textId = useId();

  async function open(work: Promise<Reading>[], earlier: readonly Trouble[] = []): Promise<void> {
    announcer.say(openingText.opening);
    const failed = (error: unknown): Reading[] => [
      { games: [], troubles: [{ words: openingText.cannotLoad(String(error)) }] },
    ];
    const readings = await Promise.all(work).catch(failed);
    troubles.value = [...readings.flatMap((reading: Reading): Trouble[] => reading.troubles), ...earlier];
    const games = readings.flatMap((reading: Reading): ReadGame[] => reading.games);
    const added = await shelve(games, troubles.peek().length > 0);
    announcer.say(added > 0 ? openingText.added(added) : '');
    onAdded();
  }
  const openFiles = (files: readonly File[]): void =>
    void open(files.map((file: File): Promise<Reading> => readFile(file, { encoding: encoding.peek() })));
  const openText = (text: string): void => void open([readText(openingText.pasted, text)]);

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
        <FileButton label={openingText.choose} multiple onChosen={openFiles} />
        <details>
          <summary>{openingText.more}</summary>
          <div class="stack">
            <p class="faint">{openingText.dropOrPaste}</p>
            <div class="field">
              <label for={textId}>{openingText.text}</label>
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
              {openingText.openText}
            </Button>
            <Select<string>
              label={openingText.encoding}
              options={[{ value: '', label: openingText.declaredEncoding }, ...openingText.encodings]}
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
      {hidden > 0 && <p class="faint">{openingText.moreTroubles(hidden)}</p>}
    </section>
  );
}

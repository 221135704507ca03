import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { rulesAndKomiLabel } from '../../features/go-words/rules';
import { clocksLabel } from '../../features/go-words/time';
import { detailsLabel, readingNoteWords } from '../../features/records/words';
import type { OpenRecord, ReadingNote, Unplayable } from '../../platform/engine/explorer-calls';
import { isCaptureGo } from '../../platform/engine/values';
import { facts, numberOf, sentences } from '../../platform/messages/formats';

function unplayableWords({ kind, moveNumber, found }: Unplayable): string {
  switch (kind) {
    case 'occupied':
      return t`Move ${moveNumber} cannot be played: ${found} is occupied.`;
    case 'noSuchPoint':
      return t`Move ${moveNumber} cannot be played: ${found} is not a point of this board.`;
    case 'badSetupPoint':
      return t`The set-up before move ${moveNumber} cannot be placed: ${found} is not a point of this board.`;
  }
}

export function UnplayableAlert(fault: Unplayable): VNode {
  return (
    <p class="card urgent" role="alert">
      {sentences(
        unplayableWords(fault),
        t`The line is shown up to there, and a download still holds all of it.`,
      )}
    </p>
  );
}

/** The game's terms, and where the record was not taken at its word. */
export function RecordFacts({ record }: { record: OpenRecord }): VNode {
  const isTimed = record.clocks.black !== null || record.clocks.white !== null;
  return (
    <>
      <p class="faint">
        {facts(
          detailsLabel(record.summary),
          rulesAndKomiLabel(record),
          isTimed && clocksLabel(record.clocks),
        )}
      </p>
      {record.otherRules && (
        <p class="faint">{t`Ponnuki does not know the rules “${{ rules: record.otherRules }}”. The review counts by area, which can differ by a point or two.`}</p>
      )}
      {record.notes.map(
        (note: ReadingNote): VNode => (
          <p key={note} class="faint">
            {readingNoteWords(note, record.komi)}
          </p>
        ),
      )}
      {!record.isKomiStated && !isCaptureGo(record) && (
        <p class="faint">{t`The record gives no komi that can be read, so ${{ komi: numberOf(record.komi) }} is assumed.`}</p>
      )}
    </>
  );
}

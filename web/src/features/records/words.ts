import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { wellFormed } from '../../platform/browser/unicode';
import type { ReadingNote } from '../../platform/engine/explorer-calls';
import { readResult } from '../../platform/engine/game-calls';
import type { RecordSummary, SgfError } from '../../platform/engine/sgf-calls';
import { facts, numberOf } from '../../platform/messages/formats';
import { sizeName } from '../go-words/board';
import { resultLabel } from '../go-words/results';

/** SGF's RE in words. Anything that is not of the usual form stays as written. */
export function resultCodeLabel(code: string): string {
  const result = readResult({ code: wellFormed(code) });
  if (result) return resultLabel(result);
  if (code === '?') return t`Result unknown`;
  return /^(|void)$/i.test(code) ? t`No result` : code;
}

export function dayLabel(code: string): string {
  const time = /^\d{4}-\d\d-\d\d$/.test(code) ? Date.parse(code) : Number.NaN;
  // In English, the browser's own locale decides the order of day and month.
  const locale = i18n.locale === 'en' ? undefined : i18n.locale;
  return Number.isNaN(time)
    ? code
    : new Date(time).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' });
}

export function detailsLabel(game: Omit<RecordSummary, 'result'>): string {
  const { moves } = game;
  return facts(
    game.title,
    sizeName(game),
    plural(moves, { one: '# move', other: '# moves' }),
    dayLabel(game.date),
  );
}

export function readingNoteWords(note: ReadingNote, komi: number): string {
  switch (note) {
    case 'strayBracket':
      return t`A stray “]” in the file was read as part of a name or comment.`;
    case 'foxKomi':
      return t`Fox wrote no komi for this even game, so ${{ komi: numberOf(komi) }} is assumed.`;
    case 'foxResult':
      return t`Fox wrote the result in stones. It is shown here in points.`;
  }
}

/** Follows a sentence that says what did not open. */
export function sgfErrorWords({ kind, line, found, limit }: SgfError): string {
  const most = numberOf(limit);
  switch (kind) {
    case 'noGame':
      return t`It holds no game. An SGF record starts with “(;”, and this is not GIB, NGF or UGF either.`;
    case 'cutShort':
      return t`It is cut short. The “${found}” on line ${line} is never closed.`;
    case 'unexpected':
      return t`“${found}” is out of place on line ${line}. A “]” in a name or comment must be written “${{ escaped: '\\]' }}”.`;
    case 'strayMove':
      return t`The move “${found}” on line ${line} is outside any game. Check the brackets.`;
    case 'tooLarge':
      return t`It is larger than the limit of ${{ mebibytes: limit / 2 ** 20 }} MiB.`;
    case 'tooManyNodes':
      return t`It has more than the limit of ${most} nodes.`;
    case 'tooManyValues':
      return t`It has more than the limit of ${most} property values.`;
    case 'tooManyGames':
      return t`It has more than the limit of ${most} games.`;
    case 'tooDeep':
      return t`A line of play is longer than the limit of ${most} nodes.`;
    case 'notGo':
      return t`GM[${found}] marks a record of another game, not Go.`;
    case 'badSize':
      return t`SZ[${found}] is not a board size from 2 to 25.`;
    case 'badLine':
      return t`“${found}” on line ${line} cannot be read.`;
  }
}

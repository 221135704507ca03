// `#/link/…`: stores what a link carries, beside whatever is here, and goes on to it.

import './link.css';
import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { keptId } from '../../features/links/kept-ids';
import { MOST_PROBLEMS, readLink, type Shared } from '../../features/links/links';
import { type LinkFault, LONGEST_LINK } from '../../features/links/packing';
import { addBook } from '../../features/problems/adding-books';
import { bookAddress } from '../../features/problems/addresses';
import { isOurProblem } from '../../features/problems/stored-books';
import { atHand } from '../../features/records/at-hand';
import { addImportOnce } from '../../features/records/stored-trees';
import { wellFormed } from '../../platform/browser/unicode';
import { type ReadGame, readGames } from '../../platform/engine/sgf-calls';
import { loadSgf } from '../../platform/engine/sgf-module';
import { numberOf } from '../../platform/messages/formats';
import { type Database, tryStorage } from '../../platform/storage/database';
import { TextField } from '../../ui/controls/text-field';
import { receive } from './receiving';

function faultWords(fault: LinkFault): string {
  switch (fault) {
    case 'damaged':
      return t`This link is damaged or cut short. If it was broken across lines, copy all of it and paste it below.`;
    case 'newer':
      return t`This link comes from a newer version of Ponnuki. Close all of Ponnuki’s tabs to get that version, then open it again.`;
    case 'tooLong':
      return t`This link is too long. A link may have ${{ characters: numberOf(LONGEST_LINK) }} characters, and ${{ problems: MOST_PROBLEMS }} problems.`;
  }
}

/** It takes a link of any site that has Ponnuki, with any words round it. */
function PasteLink({ fault: first = '' }: { fault?: string }): VNode {
  const pasted = useSignal('');
  const fault = useSignal(first);
  function submit(event: Event): void {
    event.preventDefault();
    const [, problem, written] =
      /#\/(?:problems\/([0-9a-f]{8})|link\/([\w%-]+))/.exec(pasted.value.replace(/[\s>\p{Cf}]/gu, '')) ?? [];
    const read = written === undefined ? undefined : readLink(written);
    if (problem) location.assign(`#/problems/${problem}`);
    else if (read === undefined) fault.value = t`That is not a link from Ponnuki’s Share button.`;
    else if (typeof read === 'string') fault.value = faultWords(read);
    else location.assign(`#/link/${written}`);
  }
  return (
    <form class="prose" onSubmit={submit}>
      <h2>{t`Open a link`}</h2>
      {fault.value && (
        <p class="card urgent" role="alert">
          {fault.value}
        </p>
      )}
      <TextField
        label={t`Paste the whole link here`}
        rows={4}
        value={pasted.value}
        onInput={(value: string): void => {
          pasted.value = value;
        }}
      />
      <button type="submit" class="primary">{t`Open it`}</button>
    </form>
  );
}

function readOne(sgf: string): ReadGame | undefined {
  const read = readGames({ text: wellFormed(sgf), mostGames: 1 });
  const game = 'games' in read ? read.games[0] : undefined;
  return game && 'sgf' in game ? game : undefined;
}

/** An address to go on to, or a screen to show. Undefined when what the link holds makes no sense. */
type Arrival = Promise<string | ComponentType | undefined>;

async function keepRecord(sgf: string, id: string): Arrival {
  const game = readOne(sgf);
  if (!game) return undefined;
  await tryStorage((store: Database): Promise<true> => addImportOnce(store, id, game));
  Object.assign(atHand, { id, game: undefined, sgf: game.sgf });
  return `#/games/${id}`;
}

async function keepProblems(name: string, sent: readonly string[]): Arrival {
  const problems = sent.flatMap((problem: string): string | [] =>
    isOurProblem(problem) ? problem : (readOne(problem)?.sgf ?? []),
  );
  if (problems.length < sent.length) return undefined;
  const id = await addBook(problems, name);
  return id
    ? bookAddress(id)
    : (): VNode => <PasteLink fault={t`The problems were read, but could not be kept on this device.`} />;
}

async function arrive(shared: Shared & { check: string }): Arrival {
  await loadSgf();
  if (shared.kind === 'friend') return receive(shared.id, shared.letter);
  return shared.kind === 'problems'
    ? keepProblems(shared.name, shared.problems)
    : keepRecord(shared.sgf, keptId(shared.kind, shared.check));
}

export async function linkPage(written: string): Promise<ComponentType> {
  if (written === '') return (): VNode => <PasteLink />;
  const shared = readLink(written);
  if (typeof shared === 'string') return (): VNode => <PasteLink fault={faultWords(shared)} />;
  const arrival = await arrive(shared);
  if (arrival === undefined)
    return (): VNode => (
      <PasteLink fault={t`This link does not hold a game or problem that can be played.`} />
    );
  if (typeof arrival !== 'string') return arrival;
  // In the link's place, so that Back does not open it again.
  return (): null => {
    useLayoutEffect((): void => location.replace(arrival), []);
    return null;
  };
}

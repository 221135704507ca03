// What has been read becomes games in the list, or books of problems.

import { plural, t } from '@lingui/core/macro';
import { isProblemBook, type Likeness, type ReadGame } from '../../platform/engine/sgf-calls';
import { type Database, tryStorage } from '../../platform/storage/database';
import { addBook } from '../problems/adding-books';
import { addImports } from '../records/stored-trees';
import type { Reading, Trouble } from './opening';

/** What the player has asked to open. A lone position with no task is a problem only to one who wants problems. */
export type Wanted = 'games' | 'problems';

export interface Kept {
  /** Those that are no problems, whether or not they could be stored. */
  games: ReadGame[];
  gameIds: string[];
  bookIds: string[];
  troubles: Trouble[];
}

function isBook(games: readonly ReadGame[], wanted: Wanted): boolean {
  const likenesses = games.map(
    ({ likeness }: ReadGame): Likeness =>
      wanted === 'problems' && likeness === 'position' ? 'problem' : likeness,
  );
  return games.length > 0 && isProblemBook({ games: likenesses });
}

/** Stores all the games, or else none. */
export async function keepGames(games: ReadGame[]): Promise<Omit<Kept, 'bookIds'>> {
  const gameIds =
    games.length === 0
      ? []
      : await tryStorage((store: Database): Promise<string[]> => addImports(store, games));
  if (gameIds) return { games, gameIds, troubles: [] };
  const count = games.length;
  const words = plural(count, {
    one: 'The game was read, but could not be kept on this device.',
    other: 'All # games were read, but none could be kept on this device.',
  });
  return { games, gameIds: [], troubles: [{ words, unstored: games[0] }] };
}

/** A book often comes as one file for each problem, so such files are taken together. */
function asVolumes(readings: readonly Reading[]): Pick<Reading, 'games' | 'name'>[] {
  const isPage = ({ games }: Reading): boolean => games.length === 1 && games[0]?.likeness !== 'none';
  const pages = readings.filter(isPage);
  return [
    ...readings.filter((reading: Reading): boolean => !isPage(reading)),
    { games: pages.flatMap(({ games }: Reading): ReadGame[] => games), name: pages[0]?.name },
  ];
}

export async function keep(readings: readonly Reading[], wanted: Wanted): Promise<Kept> {
  const games: ReadGame[] = [];
  const bookIds: string[] = [];
  const troubles: Trouble[] = [];
  for (const volume of asVolumes(readings)) {
    if (!isBook(volume.games, wanted)) {
      games.push(...volume.games);
      continue;
    }
    const id = await addBook(
      volume.games.map(({ sgf }: ReadGame): string => sgf),
      volume.name?.replace(/\.\w+$/, '') || volume.games[0]?.summary.title,
    );
    if (id) bookIds.push(id);
    else troubles.push({ words: t`The problems were read, but could not be kept on this device.` });
  }
  const kept = await keepGames(games);
  return { ...kept, bookIds, troubles: [...kept.troubles, ...troubles] };
}

// Sorts a backup's items into the sound and the rest. Nothing is written here.

import { isPuzzle, type Puzzle } from '../coach/puzzles';
import { type Game, openGame } from '../engine/game';
import { loadSgf, readGames } from '../records/sgf';
import { type ImportSummary, importSummary, isTree, type StoredTree } from '../records/shelf';
import { isReview, type Review } from '../review/stored-review';
import { pause } from '../shell/pause';
import type { GameSummary, Schema, SetAside } from '../storage/database';
import { summarise } from '../storage/games';
import { type Check, hasFields, isId, isText, isTime, isWhole } from '../storage/shape';
import type { Backup } from './backup-file';
import { isSoundValue } from './values';

export interface Keyed<Content> {
  key: string;
  content: Content;
}

export type KeyedValue = Keyed<Schema['values']['value']>;

export interface SoundGame {
  record: Game['record'];
  summary: GameSummary;
}

export interface Checked {
  games: SoundGame[];
  imports: ImportSummary[];
  trees: StoredTree[];
  reviews: Review[];
  puzzles: Puzzle[];
  values: KeyedValue[];
  slots: Keyed<string>[];
  /** What the backup itself had set aside. */
  setAside: SetAside[];
  /** Damaged, or from a later release. */
  rejected: SetAside[];
}

/** The page draws, and takes input, at least this often while thousands of games are replayed. */
const BREATH_MS = 50;

const isPlayed = hasFields({ id: isId, slot: isId, updated: isTime });
const isImport = hasFields({ id: isId, updated: isTime });
const isValue = hasFields({ key: isId, content: hasFields({ version: isWhole(1, Number.MAX_VALUE) }) });

function soundGame(item: unknown): SoundGame | undefined {
  if (!isPlayed(item)) return undefined;
  const { id, slot, updated, record } = item as GameSummary & { record: unknown };
  const opened = openGame({ record });
  if (!('game' in opened)) return undefined;
  return { record: opened.game.record, summary: { ...summarise(id, slot, opened.game), updated } };
}

function passing<Item>(check: Check): (item: unknown) => Item | undefined {
  return (item: unknown): Item | undefined => (check(item) ? (item as Item) : undefined);
}

export async function checkBackup(backup: Backup, onProgress: (share: number) => void): Promise<Checked> {
  await loadSgf();
  const total = backup.games.length + backup.trees.length + backup.reviews.length;
  const rejected: SetAside[] = [];
  let done = 0;
  let breathed = performance.now();

  async function sort<Item>(list: keyof Backup, read: (item: unknown) => Item | undefined): Promise<Item[]> {
    const sound: Item[] = [];
    for (const content of backup[list]) {
      const item = read(content);
      if (item === undefined) rejected.push({ store: 'backup', key: list, reason: 'not restored', content });
      else sound.push(item);
      done++;
      if (performance.now() - breathed < BREATH_MS) continue;
      onProgress(Math.min(1, done / total));
      await pause(0);
      breathed = performance.now();
    }
    return sound;
  }

  // Summaries are made afresh, so that the list shows what the records really hold.
  const summaries = new Map<string, ImportSummary>();
  const games = await sort('games', soundGame);
  const trees = await sort('trees', (item: unknown): StoredTree | undefined => {
    if (!isTree(item)) return undefined;
    const { version, id, sgf } = item as StoredTree;
    const read = readGames({ text: sgf.toWellFormed(), mostGames: 1 });
    const game = 'games' in read ? read.games[0] : undefined;
    if (!game || 'error' in game) return undefined;
    summaries.set(id, importSummary(id, 0, game.summary));
    return { version, id, sgf: game.sgf };
  });
  const reviews = await sort('reviews', passing<Review>(isReview));
  const imports = await sort('imports', (item: unknown): ImportSummary | undefined => {
    const summary = isImport(item) ? summaries.get((item as ImportSummary).id) : undefined;
    return summary && { ...summary, updated: (item as ImportSummary).updated };
  });
  return {
    games,
    trees,
    reviews,
    imports,
    puzzles: await sort('puzzles', passing<Puzzle>(isPuzzle)),
    values: await sort(
      'values',
      passing<KeyedValue>((item: unknown): boolean => isValue(item) && isSoundValue(item as KeyedValue)),
    ),
    slots: await sort('slots', passing<Keyed<string>>(hasFields({ key: isId, content: isId }))),
    setAside: await sort(
      'setAside',
      passing<SetAside>(hasFields({ store: isText, key: isText, reason: isText })),
    ),
    rejected,
  };
}

import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { Game } from '../../platform/engine/game-calls';
import { type Database, storageTrouble, tryStorage, write } from '../../platform/storage/database';
import { newId } from '../../platform/storage/format';
import type { Writing } from '../../platform/storage/kind';
import { showNotice } from '../../ui/notices/notices';
import {
  findGame,
  GAME_STORES,
  type GameKey,
  type KeyedGame,
  putGame,
  revisionOf,
  updatedOf,
} from './stored-games';
import { openIdOf } from './stored-slots';

function newKey(): GameKey {
  return { id: newId(), revision: 0 };
}

/**
 * A named place that has one game open: free play has one, and so has each level and game lesson. Nothing here rejects.
 *
 * When two windows play on in one game, both versions are kept. An exclusive slot must have one game and one
 * clock, so there the window that claimed it last plays, and any other stands aside.
 */
export class Slot {
  /** Another window has claimed this exclusive slot, and nothing is written from here until it is claimed back. */
  readonly isElsewhere = signal(false);

  private key: GameKey = newKey();
  private queue: Promise<unknown> = Promise.resolve();
  private saves = 0;
  private readonly claims: BroadcastChannel | undefined;

  constructor(
    readonly name: string,
    readonly isExclusive: boolean,
  ) {
    // The revision is what decides. This only lets a window know before its next write.
    this.claims = isExclusive ? new BroadcastChannel(`ponnuki-slot-${name}`) : undefined;
    this.claims?.addEventListener('message', async (): Promise<void> => {
      if (await this.isStale()) this.isElsewhere.value = true;
    });
  }

  get gameId(): string {
    return this.key.id;
  }

  /**
   * Opens the game with this id, or else the one that the slot had open. It gives way to a save that is
   * asked for meanwhile, which belongs to the game that was open before.
   */
  async open(id?: string): Promise<Game | undefined> {
    const saves = this.saves;
    return this.inTurn(async (store: Database): Promise<Game | undefined> => {
      const found = await write(
        store,
        GAME_STORES,
        async (transaction: Writing): Promise<KeyedGame | undefined> => {
          const game = await findGame(transaction, id ?? (await openIdOf(transaction, this.name)) ?? '');
          if (game && id !== undefined) await transaction.objectStore('slots').put(id, this.name);
          return game;
        },
      );
      if (!found || saves !== this.saves) return undefined;
      this.key = found.key;
      return found.game;
    });
  }

  /**
   * Takes the slot from any other window, by writing its game again. Gives that game if it is not `own`, and
   * `fresh` if `own` has been deleted.
   */
  async claim(own: Game, fresh: Game): Promise<Game | undefined> {
    const saves = this.saves;
    const claimed = await this.inTurn(async (store: Database): Promise<Game | undefined> => {
      const { key, game } = await write(
        store,
        GAME_STORES,
        async (transaction: Writing): Promise<KeyedGame> => {
          const current = await this.current(transaction, own, fresh);
          // Looking at a game is not playing it, so it keeps its date.
          return {
            ...current,
            key: await this.put(transaction, current, await updatedOf(transaction, current.key.id)),
          };
        },
      );
      if (game !== own && saves !== this.saves) return undefined;
      this.key = key;
      this.claims?.postMessage(null);
      return game;
    });
    this.isElsewhere.value = false;
    return claimed === own ? undefined : claimed;
  }

  /** Whether another window has written the open game. */
  async isStale(): Promise<boolean> {
    const answer = await this.inTurn(
      (store: Database): Promise<boolean> =>
        write(store, GAME_STORES, (transaction: Writing): Promise<boolean> => this.isOvertaken(transaction)),
    );
    return answer === true;
  }

  /** Leaves the open game stored as it is, and returns its id: later writes go to a new one. */
  async leave(): Promise<string | undefined> {
    const left = this.queue.then((): string | undefined => {
      const { id, revision } = this.key;
      this.key = newKey();
      return revision === 0 ? undefined : id;
    });
    this.queue = left;
    return left;
  }

  /** Lets the next game be written over the open one, unless variations are kept with that. */
  async recycle(): Promise<void> {
    await this.inTurn(async (store: Database): Promise<void> => {
      if ((await store.count('trees', this.key.id)) > 0) this.key = newKey();
    });
  }

  /** Resolves once the game is stored, or storage is known to have failed. */
  save(game: Game): Promise<void> {
    this.saves++;
    return this.inTurn(async (store: Database): Promise<void> => {
      const written = await write(
        store,
        GAME_STORES,
        async (transaction: Writing): Promise<GameKey | undefined> => {
          if (!(await this.isOvertaken(transaction))) return this.put(transaction, { key: this.key, game });
          return this.isExclusive ? undefined : this.put(transaction, { key: newKey(), game });
        },
      );
      if (!written) {
        this.isElsewhere.value = true;
        return;
      }
      if (written.id !== this.key.id) {
        showNotice(
          'otherTab',
          t`This game was also played in another tab. Both versions are kept in your games.`,
        );
      }
      this.key = written;
      storageTrouble.value = null;
    });
  }

  private async current(transaction: Writing, own: Game, fresh: Game): Promise<KeyedGame> {
    const stored = await findGame(transaction, (await openIdOf(transaction, this.name)) ?? '');
    if (!stored)
      return this.key.revision === 0 ? { key: this.key, game: own } : { key: newKey(), game: fresh };
    return stored.key.id === this.key.id && stored.key.revision === this.key.revision
      ? { key: this.key, game: own }
      : stored;
  }

  private async isOvertaken(transaction: Writing): Promise<boolean> {
    const revision = await revisionOf(transaction, this.key.id);
    if (revision === undefined) return false;
    return (
      revision !== this.key.revision ||
      (this.isExclusive && (await openIdOf(transaction, this.name)) !== this.key.id)
    );
  }

  private async put(transaction: Writing, keyed: KeyedGame, updated: number = Date.now()): Promise<GameKey> {
    await transaction.objectStore('slots').put(keyed.key.id, this.name);
    return putGame(transaction, keyed, this.name, updated);
  }

  private inTurn<T>(work: (store: Database) => Promise<T>): Promise<T | undefined> {
    const turn = this.queue.then((): Promise<T | undefined> => tryStorage(work));
    this.queue = turn;
    return turn;
  }
}

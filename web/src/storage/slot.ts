import type { Game } from '../engine/game';
import { showNotice } from '../shell/notices';
import { storageText } from '../text/storage';
import { type Database, noteStorageWorks, tryStorage } from './database';
import { type GameKey, newGameKey, readGame, writeGame } from './games';

/** A named place that has one game open: free play has one, and so has each level. Nothing here rejects. */
export class Slot {
  private key: GameKey = newGameKey();
  private queue: Promise<unknown> = Promise.resolve();
  private saves = 0;

  constructor(readonly name: string) {}

  get gameId(): string {
    return this.key.id;
  }

  /**
   * Opens the game with this id, or else the one that the slot had open. It gives way to a save that is
   * asked for meanwhile, which belongs to the game that was open before.
   */
  open(id?: string): Promise<Game | undefined> {
    const saves = this.saves;
    return this.inTurn(async (store: Database): Promise<Game | undefined> => {
      const wanted = id ?? (await store.get('slots', this.name));
      const found = typeof wanted === 'string' ? await readGame(store, wanted) : undefined;
      if (found && id !== undefined) await store.put('slots', id, this.name);
      if (!found || saves !== this.saves) return undefined;
      this.key = found.key;
      return found.game;
    });
  }

  /** Whether another tab has written the open game. */
  async isStale(): Promise<boolean> {
    const answer = await this.inTurn(async (store: Database): Promise<boolean> => {
      const stored = await store.get('games', this.key.id);
      return stored !== undefined && stored.revision !== this.key.revision;
    });
    return answer === true;
  }

  /** Leaves the open game stored as it is, and returns its id: later writes go to a new one. */
  async leave(): Promise<string | undefined> {
    const left = this.queue.then((): string | undefined => {
      const { id, revision } = this.key;
      this.key = newGameKey();
      return revision === 0 ? undefined : id;
    });
    this.queue = left;
    return left;
  }

  /** Lets the next game be written over the open one, unless variations are kept with that. */
  async recycle(): Promise<void> {
    await this.inTurn(async (store: Database): Promise<void> => {
      if ((await store.count('trees', this.key.id)) > 0) this.key = newGameKey();
    });
  }

  /** Resolves once the game is stored, or storage is known to have failed. */
  save(game: Game): Promise<void> {
    this.saves++;
    return this.inTurn(async (store: Database): Promise<void> => {
      const written = await writeGame(store, this.name, this.key, game);
      if (written.id !== this.key.id) showNotice('otherTab', storageText.otherTab);
      this.key = written;
      noteStorageWorks();
    });
  }

  private inTurn<T>(work: (store: Database) => Promise<T>): Promise<T | undefined> {
    const turn = this.queue.then((): Promise<T | undefined> => tryStorage(work));
    this.queue = turn;
    return turn;
  }
}

import { type Database, write } from './database';
import { type Fault, type Format, type Read, readFormat } from './format';
import type { BackupRules, Kind, Outcome, Restoring, Row, Writing } from './kind';
import { setAside } from './set-aside';

export interface CollectionDeclaration<Item>
  extends Format<Item>,
    Pick<Kind, 'store' | 'since' | 'indexes' | 'isPartOfGame'> {
  /** What a restore leaves when both the backup and this device have the item. Giving `own` back writes nothing. */
  merge(own: Item, restored: Item): Item;
  /** The whole message for an item that has been set aside. */
  setAsideWords(fault: Fault): string;
}

/** Many items of one kind, each under its `id` and stored with the version of its format. */
export class Collection<Item extends { id: string }> implements Kind {
  readonly store: string;
  readonly since: number;
  readonly indexes: Kind['indexes'];
  readonly isPartOfGame: Kind['isPartOfGame'];
  readonly keys: IDBObjectStoreParameters = { keyPath: 'id' };
  readonly backup: BackupRules = {
    entryOf: ({ value }: Row): unknown => value,
    restore: (entry: unknown, restoring: Restoring): Promise<Outcome> => this.restore(entry, restoring),
  };

  constructor(private readonly declaration: CollectionDeclaration<Item>) {
    this.store = declaration.store;
    this.since = declaration.since;
    this.isPartOfGame = declaration.isPartOfGame;
    this.indexes = declaration.indexes;
  }

  /** Checks, and brings up to date, something that may be anything at all. */
  read(stored: unknown): Read<Item> {
    return readFormat(this.declaration, stored, stored);
  }

  /** Runs `work` in a transaction that serves `find` and `put`. */
  edit<T>(store: Database, work: (transaction: Writing) => Promise<T>): Promise<T> {
    return write(store, [this.store, 'setAside'], work);
  }

  /** An item that cannot be read is set aside, and the player is told. */
  async find(transaction: Writing, id: IDBValidKey): Promise<Item | undefined> {
    const content = await transaction.objectStore(this.store).get(id);
    return content === undefined ? undefined : this.checked(transaction, id, content);
  }

  /** In the order of their ids. */
  async findAll(transaction: Writing): Promise<Item[]> {
    const items: Item[] = [];
    for (const content of await transaction.objectStore(this.store).getAll()) {
      const item = await this.checked(transaction, content.id, content);
      if (item) items.push(item);
    }
    return items;
  }

  private async checked(transaction: Writing, id: IDBValidKey, content: unknown): Promise<Item | undefined> {
    const read = this.read(content);
    if ('value' in read) return read.value;
    await setAside(
      transaction,
      this.store,
      { key: id, value: content },
      read.fault,
      this.declaration.setAsideWords(read.fault),
    );
    return undefined;
  }

  async put(transaction: Writing, item: Item): Promise<void> {
    await transaction.objectStore(this.store).put({ version: this.declaration.version, ...item });
  }

  get(store: Database, id: string): Promise<Item | undefined> {
    return this.edit(store, (transaction: Writing): Promise<Item | undefined> => this.find(transaction, id));
  }

  getAll(store: Database): Promise<Item[]> {
    return this.edit(store, (transaction: Writing): Promise<Item[]> => this.findAll(transaction));
  }

  /** The first items in the order of an indexed field, and how many there are. Null in that field leaves one out. */
  firstBy(store: Database, field: string, most: number): Promise<{ items: Item[]; count: number }> {
    return this.edit(store, async (transaction: Writing): Promise<{ items: Item[]; count: number }> => {
      const index = transaction.objectStore(this.store).index(field);
      const items: Item[] = [];
      for (const id of await index.getAllKeys(null, most)) {
        const item = await this.find(transaction, id);
        if (item) items.push(item);
      }
      return { items, count: await index.count() };
    });
  }

  /** Adds the item, or merges it with the one that is here. */
  async join(transaction: Writing, item: Item): Promise<Outcome> {
    const own = await this.find(transaction, item.id);
    const merged = own ? this.declaration.merge(own, item) : item;
    if (merged === own) return 'unchanged';
    await this.put(transaction, merged);
    return own ? 'updated' : 'added';
  }

  private async restore(entry: unknown, { transaction, renamed }: Restoring): Promise<Outcome> {
    const read = this.read(entry);
    if ('fault' in read) return 'unreadable';
    const [game = '', ...rest] = read.value.id.split('/');
    const home = this.isPartOfGame ? renamed.get(game) : undefined;
    return this.join(transaction, { ...read.value, id: [home ?? game, ...rest].join('/') });
  }
}

import type { Page } from '@playwright/test';

/** Each store's entries, as [key, value]. */
// biome-ignore lint/suspicious/noExplicitAny: the tests look inside whatever was stored.
export type Stores = Record<string, [IDBValidKey, any][]>;

/** Everything in the page's database but the network. */
export function readStores(page: Page): Promise<Stores> {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = (await done(indexedDB.open('ponnuki'))) as IDBDatabase;
    const names = [...database.objectStoreNames].filter((name) => name !== 'files');
    const transaction = database.transaction(names);
    const stores = {};
    for (const name of names) {
      const store = transaction.objectStore(name);
      const [keys, values] = (await Promise.all([
        done(store.getAllKeys()),
        done(store.getAll()),
      ])) as unknown[][];
      stores[name] = keys.map((key, index) => [key, values[index]]);
    }
    database.close();
    return stores;
  });
}

export async function writeStores(page: Page, stores: Stores) {
  await page.evaluate(async (all) => {
    const opening = indexedDB.open('ponnuki');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction(Object.keys(all), 'readwrite');
    for (const [name, entries] of Object.entries(all)) {
      const store = transaction.objectStore(name);
      for (const [key, value] of entries) store.put(value, store.keyPath ? undefined : key);
    }
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    opening.result.close();
  }, stores);
}

/** The record that a slot has open. */
async function storedRecord(page: Page, slot: string) {
  const { slots, games } = await readStores(page);
  const id = slots.find(([name]) => name === slot)?.[1];
  return games.find(([key]) => key === id)?.[1].record;
}

/** Its moves, with each point named as in GTP. */
export async function storedMoves(page: Page, slot: string): Promise<{ colour: string; vertex: string }[]> {
  const { setup, events } = (await storedRecord(page, slot)) ?? { events: [] };
  const name = (point: number) =>
    `${'ABCDEFGHJKLMNOPQRST'[point % setup.width]}${setup.height - Math.floor(point / setup.width)}`;
  return events
    .filter(({ type }) => type === 'move')
    .map(({ colour, point }) => ({ colour, vertex: point < 0 ? 'pass' : name(point) }));
}

/** From the next load on, every write to these stores fails as on a full device. */
export function fillStorage(page: Page, ...stores: string[]) {
  return page.addInitScript((full) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (full.includes(this.name) && !window.hasRoom) throw new DOMException('full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  }, stores);
}

/** Stores one of the page's values, as an earlier visit would have. The page must be open. */
export function storeValue(page: Page, key: string, value: unknown) {
  return writeStores(page, { values: [[key, { version: 1, value }]] });
}

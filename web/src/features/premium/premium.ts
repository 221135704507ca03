// Whether this player has Premium, by the host's config.json and the code that they have entered.

import { computed, signal } from '@preact/signals';
import { pause } from '../../platform/browser/pause';
import { database, tryStorage } from '../../platform/storage/database';
import { roster } from '../../platform/storage/roster';
import { type CodeFault, checkCode, importPublicKey } from './code';
import { type LockFault, readLock } from './lock';
import { fetchHostsChoice, type Kept, keptPremium } from './stored-premium';

export type Premium =
  | { state: 'unknown' | 'included' }
  | { state: 'unlocked'; holder: string }
  | { state: 'locked'; link: string; key: CryptoKey }
  | { state: 'unusable'; fault: LockFault | 'insecure' };

/** A screen waits this long for the host's answer. A later one still counts when it comes. */
const LONGEST_WAIT_MS = 4000;

export const premium = signal<Premium>({ state: 'unknown' });
export const hasPremium = computed((): boolean => ['included', 'unlocked'].includes(premium.value.state));

/** The code is checked afresh each time, so a new key ends the old codes. */
async function standing({ config, code }: Kept): Promise<Premium> {
  if (config === null) return { state: 'unknown' };
  const reading = readLock(config);
  if ('fault' in reading) return { state: 'unusable', fault: reading.fault };
  if (!reading.lock) return { state: 'included' };
  if (!isSecureContext) return { state: 'unusable', fault: 'insecure' };
  const key = await importPublicKey(reading.lock.publicKey).catch((): null => null);
  if (!key) return { state: 'unusable', fault: 'badKey' };
  const check = await checkCode(key, code);
  return 'holder' in check
    ? { state: 'unlocked', ...check }
    : { state: 'locked', link: reading.lock.link, key };
}

async function refresh(): Promise<void> {
  await keptPremium.load();
  premium.value = await standing(keptPremium.value);
}

export async function loadPremium(): Promise<void> {
  await Promise.race([fetchHostsChoice().then(refresh), pause(LONGEST_WAIT_MS)]);
  await refresh();
}

/** Resolves to what is wrong with the code, if anything. */
export async function unlock(key: CryptoKey, code: string): Promise<CodeFault | null> {
  const check = await checkCode(key, code);
  if ('fault' in check) return check.fault;
  const withCode = (old: Kept): Kept => ({ ...old, code });
  await keptPremium.update(withCode);
  // One code serves everyone who shares the device.
  for (const { id } of roster.value)
    await tryStorage(async (): Promise<Kept> => keptPremium.within(await database(id), withCode));
  await refresh();
  return null;
}

/** What a host puts under "premium" in config.json. */
export interface Lock {
  publicKey: string;
  /** Where a player gets a code. */
  link: string;
}

export type LockFault = 'notJson' | 'badKey' | 'badLink';

/** With no lock, Premium is included. */
export type LockReading = { lock: Lock | null } | { fault: LockFault };

/** Other schemes, such as javascript:, would make the link run code. */
export function isLink(link: unknown): link is string {
  return typeof link === 'string' && /^(https?:\/\/|mailto:)\S+$/i.test(link);
}

export function readLock(configText: string): LockReading {
  let premium: Partial<Record<keyof Lock, unknown>> | null | undefined;
  try {
    premium = JSON.parse(configText.trim()).premium;
  } catch {
    return { fault: 'notJson' };
  }
  if (premium === null || premium === undefined) return { lock: null };
  const { publicKey, link } = premium;
  if (publicKey === '' && link === '') return { lock: null };
  if (typeof publicKey !== 'string' || !/^[\w-]{87}$/.test(publicKey.trim())) return { fault: 'badKey' };
  if (!isLink(link)) return { fault: 'badLink' };
  return { lock: { publicKey: publicKey.trim(), link } };
}

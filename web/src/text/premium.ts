export const premiumText = {
  title: 'Premium',
  locked: 'On this site, levels 8 to 10 open with a Premium code.',
  getCode: 'Get a code',
  code: 'Premium code',
  unlock: 'Unlock',
  unlocked: (holder: string): string => `Premium is unlocked for ${holder}.`,
  codeFaults: {
    empty: 'Paste your code first.',
    notACode: 'That is not a Premium code. A code starts with PONNUKI1.',
    incomplete: 'That code is cut short or has something added. Copy the whole of it again.',
    forged: 'That code is not valid on this site. Check that it is copied exactly, or ask for a new one.',
  },
  siteFaults: {
    insecure: 'Codes can only be checked over HTTPS. Open this site with https://, or tell its host.',
    notJson: 'Premium cannot be unlocked, because this site’s config.json is not valid JSON. Tell its host.',
    badKey:
      'Premium cannot be unlocked, because the public key in this site’s config.json is not valid. Tell its host.',
    badLink:
      'Premium cannot be unlocked, because the link in this site’s config.json does not start with https://, http:// or mailto:. Tell its host.',
  },
};

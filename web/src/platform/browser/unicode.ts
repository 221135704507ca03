/** Half of a surrogate pair is not text, and the engine refuses it. Firefox 115 lacks String's toWellFormed. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\ufffd');
}

/** The start of `text`, in at most `most` UTF-16 units, with no letter parted from its marks or cut in half. */
export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  // Two units past the limit show whether the last letter goes on beyond it.
  const letters = text.slice(0, most + 2).match(/\P{M}\p{M}*/gu) ?? [];
  let kept = '';
  for (const letter of letters) {
    if (kept.length + letter.length > most) break;
    kept += letter;
  }
  return kept;
}

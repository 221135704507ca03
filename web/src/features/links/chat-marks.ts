/** The end of an address, less the spaces, line breaks and punctuation that a chat program may have added. */
export function withoutChatMarks(written: string): string {
  return written.replace(/%[\da-f]{2}|[^\w-]/gi, '').replace(/[-_]{1,3}$/, '');
}

export async function isZip(file: Blob): Promise<boolean> {
  // The second is an empty archive's.
  return ['PK\x03\x04', 'PK\x05\x06'].includes(await file.slice(0, 4).text());
}

/** macOS keeps a file's attributes beside it, under its name with "._" in front. */
export function holdsAttributes(path: string): boolean {
  return /(^|\/)\._/.test(path);
}

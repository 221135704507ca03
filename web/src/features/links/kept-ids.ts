// A record that came by a link is kept under an id made from the link, so that opening it again adds nothing.

export function keptId(kind: 'game' | 'position', check: string): string {
  return `link-${kind}-${check}`;
}

export function isSharedPosition(id: string): boolean {
  return id.startsWith(keptId('position', ''));
}

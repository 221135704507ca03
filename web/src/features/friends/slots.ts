// A game by links is known on both devices by one id, and has a slot and an address of that name.

export function friendSlot(id: string): string {
  return `friend-${id}`;
}

export function friendAddress(id: string): string {
  return `#/friend/${id}`;
}

export function friendOfSlot(slot: string | undefined): string | undefined {
  return slot?.match(/^friend-([a-z0-9]+)$/)?.[1];
}

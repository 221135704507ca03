import { effect } from '@preact/signals';
import { settings } from './settings';

async function dressBoards(): Promise<void> {
  // Should the wood fail to load, the boards stay on paper.
  if (settings.value.board === 'wood') await import('../../ui/board/wood').catch((): void => {});
  document.documentElement.dataset.board = settings.value.board;
}

/** Keeps every board as the settings say. It is awaited at the start, so that paper never shows before wood. */
export function followBoardSetting(): Promise<void> {
  return new Promise((resolve: () => void): void => {
    effect((): void => void dressBoards().then(resolve));
  });
}

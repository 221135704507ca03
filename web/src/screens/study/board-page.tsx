// `#/board`: a board of the player's own, for setting up any position.

import './study.css';
import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { sizeName } from '../../features/go-words/board';
import { addImports } from '../../features/records/stored-trees';
import { studyBoard } from '../../features/records/study-board';
import { clearBoard, type Edited } from '../../platform/engine/edit-calls';
import { type NodeId, type OpenRecord, openRecord, writeRecord } from '../../platform/engine/explorer-calls';
import { loadSgf } from '../../platform/engine/sgf-module';
import { SIDES } from '../../platform/engine/values';
import { type Database, tryStorage } from '../../platform/storage/database';
import { upTo } from '../../ui/board/geometry';
import { Button, type Option, Select } from '../../ui/controls/controls';
import { boardKeeper } from './board-keeper';
import { readBookmark, saveBookmark } from './bookmark';
import { Comment, CommentField } from './comment';
import { DetailsForm } from './details-form';
import { MarkTools, StoneTools } from './edit-panel';
import { Editor } from './editor';
import { MomentView } from './moment-view';
import { useOpenedMoment } from './opened-moment';
import { useRoom } from './room';
import { LeadWords, PositionTools, Questions, RoomView } from './room-view';
import { TreeView } from './tree-view';
import { Walk } from './walk';
import type { Shown } from './why';

const BOOKMARK = 'board';

function BoardActions({ editor }: { editor: Editor }): VNode {
  const { walk } = editor;
  const { summary } = walk.record;
  const clear = (side: number): void => {
    const size = { width: side, height: side };
    editor.edit((node: NodeId): Edited => clearBoard({ node, ...size }), {
      done: (): string =>
        t`The board is ${{ size: sizeName(size) }} and empty. Undo brings the last one back.`,
    });
  };
  async function keep(): Promise<void> {
    const game = { sgf: writeRecord({}), summary };
    const [id] = (await tryStorage((store: Database): Promise<string[]> => addImports(store, [game]))) ?? [];
    walk.announcer.say(id ? t`A copy is kept in your games.` : t`It could not be kept on this device.`);
  }
  return (
    <>
      <Select
        label={t`Board size`}
        options={upTo(SIDES.most + 1)
          .slice(SIDES.least)
          .map(
            (side: number): Option<number> => ({
              value: side,
              label: sizeName({ width: side, height: side }),
            }),
          )}
        value={summary.width}
        onChange={clear}
      />
      <div class="actions">
        <Button onClick={(): void => clear(summary.width)}>{t`Clear the board`}</Button>
        <Button onClick={keep}>{t`Keep in my games`}</Button>
      </div>
    </>
  );
}

function BoardRoom({ editor, onShow }: { editor: Editor; onShow(shown: Shown): void }): VNode {
  const { walk } = editor;
  const room = useRoom(editor, undefined);
  useLayoutEffect((): void => saveBookmark(BOOKMARK, walk), [walk.place.value]);
  return (
    <RoomView room={room} heading={<h2>{t`Study board`}</h2>}>
      <StoneTools editor={editor} tools={room.tools} />
      <TreeView walk={walk} />
      <Comment walk={walk} />
      <LeadWords room={room} />
      <Questions room={room} onShow={onShow} />
      <PositionTools room={room} />
      <MarkTools tools={room.tools} />
      <CommentField editor={editor} />
      <BoardActions editor={editor} />
      <DetailsForm editor={editor} />
    </RoomView>
  );
}

function StudyBoard({ editor }: { editor: Editor }): VNode {
  const [opened, open] = useOpenedMoment();
  const asked = useSignal<Shown | null>(null);
  if (opened?.as === 'asked' && asked.value) {
    return (
      <MomentView {...asked.value}>
        <Button onClick={(): void => open(undefined)}>{t`Back to the board`}</Button>
      </MomentView>
    );
  }
  const show = (shown: Shown): void => {
    asked.value = shown;
    open({ as: 'asked' });
  };
  return <BoardRoom editor={editor} onShow={show} />;
}

function openBoard(): OpenRecord {
  const stored = openRecord({ sgf: studyBoard.value, isFree: true });
  const record = 'error' in stored ? openRecord({ sgf: '(;SZ[19]KM[7.5])', isFree: true }) : stored;
  if ('error' in record) throw new RangeError(record.error.kind);
  return record;
}

export async function boardPage(): Promise<ComponentType> {
  const address = location.hash;
  await Promise.all([loadSgf(), studyBoard.load()]);
  // The module has one record open, which a board that was left while it loaded must not replace.
  if (location.hash !== address) return (): null => null;
  const walk = new Walk(openBoard());
  const { moves } = walk.record.summary;
  const bookmark = readBookmark(BOOKMARK, moves);
  if (bookmark) walk.goAlong(bookmark);
  else walk.goToMove(moves);
  const editor = new Editor(walk, boardKeeper());
  return (): VNode => <StudyBoard editor={editor} />;
}

import { select, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { colourName } from '../../features/go-words/players';
import { type Edited, setToMove } from '../../platform/engine/edit-calls';
import type { NodeId } from '../../platform/engine/explorer-calls';
import { COLOURS, type Colour } from '../../platform/engine/values';
import { Button, type Option, Segments } from '../../ui/controls/controls';
import { revealBoard } from '../../ui/controls/focus';
import { TextField } from '../../ui/controls/text-field';
import type { Editor } from './editor';
import type { Tool, Tools } from './tools';

const LONGEST_LABEL = 12;

/** Undo and Redo, with their usual keys wherever those do not belong to a text. They show from the first edit. */
export function UndoButtons({ editor }: { editor: Editor }): VNode | null {
  const { canUndo, canRedo } = editor.history.value;
  useLayoutEffect((): (() => void) => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isTyping = event.target instanceof Element && event.target.matches('input[type=text], textarea');
      if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping || (key !== 'z' && key !== 'y'))
        return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) editor.redo();
      else editor.undo();
    };
    addEventListener('keydown', onKeyDown);
    return (): void => removeEventListener('keydown', onKeyDown);
  }, [editor]);
  if (!canUndo && !canRedo) return null;
  return (
    <>
      <Button repeats unavailable={!canUndo} onClick={(): void => editor.undo()}>
        {t({ message: 'Undo', context: 'takes back an edit' })}
      </Button>
      <Button repeats unavailable={!canRedo} onClick={(): void => editor.redo()}>
        {t({ message: 'Redo', context: 'brings back an edit' })}
      </Button>
    </>
  );
}

function takeUp(tools: Tools, tool: Tool): void {
  tools.choose(tool);
  // A label has its text to be typed first.
  if (tool !== 'label') revealBoard();
}

export function StoneTools({ editor, tools }: { editor: Editor; tools: Tools }): VNode {
  const chooseMover = (colour: Colour): void => {
    editor.edit((node: NodeId): Edited => setToMove({ node, colour }), {
      done: (): string => select(colour, { black: 'Black to play.', other: 'White to play.' }),
    });
  };
  return (
    <>
      <Segments<Tool>
        label={t`Place on the board`}
        options={[
          { value: 'move', label: t`Moves` },
          { value: 'black', label: t`Black stones` },
          { value: 'white', label: t`White stones` },
          { value: 'erase', label: t({ message: 'Remove', context: 'the tool that lifts a stone' }) },
        ]}
        value={tools.tool.value}
        onChange={(tool: Tool): void => takeUp(tools, tool)}
      />
      <Segments
        label={t`Who moves next`}
        options={COLOURS.map((value: Colour): Option<Colour> => ({ value, label: colourName(value) }))}
        value={editor.walk.place.value.position.toMove}
        onChange={chooseMover}
      />
    </>
  );
}

export function MarkTools({ tools }: { tools: Tools }): VNode {
  return (
    <div class="stack mark-tools">
      <Segments<Tool>
        label={t`Draw a mark, or rub it out`}
        options={[
          { value: 'triangle', label: t`Triangle` },
          { value: 'square', label: t`Square` },
          { value: 'ring', label: t`Circle` },
          { value: 'cross', label: t`Cross` },
          { value: 'label', label: t`Label` },
          { value: 'line', label: t`Line` },
          { value: 'arrow', label: t`Arrow` },
          { value: 'selected', label: t({ message: 'Select', context: 'the tool that highlights a point' }) },
          { value: 'dimmed', label: t({ message: 'Dim', context: 'the tool that fades a point' }) },
          {
            value: 'blackTerritory',
            label: t({ message: 'Black’s territory', context: 'the tool that marks it' }),
          },
          {
            value: 'whiteTerritory',
            label: t({ message: 'White’s territory', context: 'the tool that marks it' }),
          },
        ]}
        value={tools.tool.value}
        onChange={(tool: Tool): void => takeUp(tools, tool)}
      />
      {tools.tool.value === 'label' && (
        <TextField
          label={t`Text of the label (empty for the next letter)`}
          value={tools.label.value}
          maxLength={LONGEST_LABEL}
          onInput={(text: string): void => {
            tools.label.value = text;
          }}
        />
      )}
    </div>
  );
}

import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { type ESTree, type Plugin, parseAst, Visitor } from 'vite';

function literalField(
  { properties }: ESTree.ObjectExpression,
  name: string,
): ESTree.StringLiteral | undefined {
  for (const property of properties) {
    if (property.type !== 'Property' || property.key.type !== 'Identifier' || property.key.name !== name)
      continue;
    if (property.value.type === 'Literal' && typeof property.value.value === 'string')
      return property.value as ESTree.StringLiteral;
  }
  return undefined;
}

/**
 * Lingui's macros leave `{id, message}` in the code, and the English there is what lets each screen's words load
 * with that screen. This compiles it as a catalogue would be, so that the page needs no parser of messages.
 */
export function compileMessages(): Plugin {
  return {
    name: 'compile-messages',
    transform: {
      filter: { id: /\/src\/.*\.tsx?$/, code: '@lingui/core' },
      handler(code: string): { code: string; map: null } {
        const messages: ESTree.StringLiteral[] = [];
        new Visitor({
          ObjectExpression(object: ESTree.ObjectExpression): void {
            const message = literalField(object, 'id') && literalField(object, 'message');
            if (message) messages.push(message);
          },
        }).visit(parseAst(code, { lang: 'tsx' }));
        let compiled = code;
        for (const { start, end, value } of messages.sort(
          (a: ESTree.Span, b: ESTree.Span): number => b.start - a.start,
        )) {
          compiled =
            compiled.slice(0, start) + JSON.stringify(compileMessageOrThrow(value)) + compiled.slice(end);
        }
        return { code: compiled, map: null };
      },
    },
  };
}

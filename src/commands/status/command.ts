import type { Command } from '../command.ts';
import { connect } from '../shared/connect.ts';
import { CONTEXT_FLAGS } from '../shared/flags.ts';
import { noteIfEmpty, questionOf, resourceSelection } from '../shared/query.ts';
import { diagnoseCommand } from '../diagnose/command.ts';

export const statusCommand: Command = {
  name: 'status',
  usage: 'status [TYPE[/NAME]]',
  describe: 'Show a row for each controller, or with TYPE or -n for each object',
  flags: CONTEXT_FLAGS,
  examples: [
    ['status', 'Versions, CRDs, and how many objects fail'],
    ['status -n shop', 'Each object, with its state and the cause'],
    ['status --all-contexts', 'Set clusters side by side'],
  ],
  async ask(flags) {
    const { words, namespace, allNamespaces, selector } = flags;
    if (words.length === 0 && namespace === undefined && !allNamespaces && selector === undefined) {
      const question = await diagnoseCommand.ask(flags);
      return { ...question, request: { ...question.request, rows: 'controllers' }, rowsOnly: true };
    }
    const connection = await connect(flags);
    const scope = { objects: resourceSelection(flags, connection) };
    return { ...questionOf(flags, connection, { topics: ['resources'], scope, rows: 'objects' }), rowsOnly: true };
  },
  notes: noteIfEmpty,
};

import { readManifests } from '../../io/files/manifests.ts';
import { UserError } from '../../lib/errors.ts';
import type { Command } from '../command.ts';
import { connect } from '../shared/connect.ts';
import { CONTEXT_FLAGS, FILE_FLAGS } from '../shared/flags.ts';
import { noteIfEmpty, questionOf, resourceSelection } from '../shared/query.ts';

export const diffCommand: Command = {
  name: 'diff',
  usage: 'diff resource [TYPE[/NAME] | TYPE NAME] [-f FILE|DIR|-]',
  describe: 'Show the fields that the API server dropped, or would',
  flags: { ...FILE_FLAGS, ...CONTEXT_FLAGS },
  examples: [
    ['diff resource -A', 'Check every ACK object'],
    ['diff resource table/orders -n shop', 'Check one object'],
    ['diff resource -f manifests/', 'Check files against the cluster'],
    ['diff resource -f manifests/ --chart ./chart', 'Check files with no cluster'],
  ],

  async ask(flags) {
    const words = /^resources?$/.test(flags.words[0] ?? '') ? flags.words.slice(1) : flags.words;
    if (flags.filename && words.length > 0) throw new UserError('give either -f or a TYPE, not both');
    const manifests = flags.filename && (await readManifests(flags.filename));
    const connection = manifests && flags.chart !== undefined ? undefined : await connect(flags);
    const objects = connection && !manifests ? resourceSelection(flags, connection, words) : undefined;
    const otherProjects = manifests || words.length > 0 ? 'as-needed' : undefined;
    return questionOf(flags, connection, { topics: ['fields'], scope: { objects, manifests, otherProjects } });
  },

  notes: (report, request) => (report.notChecked.length === 0 ? noteIfEmpty(report, request) : []),
};

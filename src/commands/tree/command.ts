import { findServiceTypes } from '../../domain/ack/type-names.ts';
import { diagnose } from '../../engine/diagnose.ts';
import { Inventory } from '../../facts/cluster/inventory.ts';
import { findTypes } from '../../facts/cluster/select-resources.ts';
import { completeObjects } from '../shared/cluster-names.ts';
import { connect } from '../shared/connect.ts';
import * as flag from '../shared/flags.ts';
import { createQuery, resourceSelection } from '../shared/query.ts';
import { defineReportCommand } from '../shared/report-command.ts';
import { renderMermaid } from './mermaid.ts';
import { gatherTree, type Tree } from './rows.ts';
import { summarize } from './summary.ts';
import { renderTree, treeTable } from './text.ts';

interface TreeFlags extends flag.Flags {
  release?: string;
}

export const treeCommand = defineReportCommand<TreeFlags, Tree>({
  name: 'tree',
  usage: 'tree [TYPE[/NAME] | SERVICE]',
  describe: 'Draw what refers to what, and say what deleting it would do in AWS',
  flags: {
    ...flag.OBJECTS,
    release: flag.string('Only the objects that uninstalling this Helm release deletes. -n is its namespace'),
    ...flag.REPORT,
    output: flag.output('mermaid'),
    from: flag.FROM,
    ...flag.REGISTRY,
    ...flag.CONNECTION,
  },
  needsExactScope: true,
  examples: [
    ['tree -n shop', 'What deleting the namespace would destroy'],
    ['tree --release shop -n shop', 'The same for `helm uninstall`'],
    ['tree s3', 'Before removing a controller or its CRDs'],
    ['tree -n shop -o mermaid', 'A diagram for a ticket'],
  ],
  complete: completeObjects,

  async query(flags, io) {
    const connection = await connect(flags, io);
    // A controller and its CRDs serve every namespace, so a question about a service is about them all.
    const { words, namespace, release } = flags;
    const mayBeService = words.length === 1 && !words[0]?.includes('/') && !namespace && release === undefined;
    const types = mayBeService ? await findTypes(new Inventory(connection.cluster.reader), words) : [];
    const isService = findServiceTypes(words, types ?? []).length > 0;
    const objects = { ...resourceSelection(flags, connection), release, ...(isService && { namespace: undefined }) };
    return createQuery(flags, connection, { topics: ['resources'], scope: { objects } });
  },

  async diagnose(request, environment) {
    const report = await diagnose(request, environment, gatherTree);
    const { steps, gaps } = report.rows;
    // The findings keep their own fixes. The plan is about the deletion.
    return { ...report, plan: steps, prevention: [], notChecked: [...report.notChecked, ...gaps] };
  },

  view(result, { output }, terminal) {
    const tree = result.rows as Tree;
    const length = output === 'table' || output === 'mermaid' ? 'brief' : 'whole';
    const summary = summarize(tree, result.report.notChecked, length);
    if (output === 'mermaid') return renderMermaid(tree, summary, result.report.notChecked);
    if (output === 'table' || output === 'wide') return renderTree(tree, summary, result, terminal, length);
    return {
      title: 'What deleting these ACK objects would do',
      json: { objects: tree.objects },
      tables: [treeTable(tree.objects)],
      verdict: (found) => [...summary, found],
    };
  },
});

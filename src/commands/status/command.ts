import { diagnose } from '../../engine/diagnose.ts';
import { crdTable } from '../crds/table.ts';
import { queryEverything } from '../diagnose/command.ts';
import { completeObjects } from '../shared/cluster-names.ts';
import { connect } from '../shared/connect.ts';
import * as flag from '../shared/flags.ts';
import { createQuery, noteIfEmpty, resourceSelection } from '../shared/query.ts';
import { defineReportCommand, runReport } from '../shared/report-command.ts';
import { AWS_COLUMNS, LONG_AWS_COLUMNS } from '../shared/resource-rows.ts';
import { objectTable } from '../shared/tables.ts';
import { runMetrics } from './metrics.ts';
import { gatherStatusRows, type StatusRows } from './rows.ts';
import { comparisonTable, controllerTable } from './tables.ts';

export const statusCommand = defineReportCommand<flag.Flags, StatusRows>({
  name: 'status',
  usage: 'status [TYPE[/NAME] | SERVICE]',
  describe: 'Show a row for each controller, or with TYPE or -n for each object',
  flags: { ...flag.OBJECTS, ...flag.DIAGNOSIS, output: flag.output('script', 'prometheus') },
  examples: [
    ['status', 'Versions, CRDs, and how many objects fail'],
    ['status -n shop', 'Each object, with its state and the cause'],
    ['status --all-contexts', 'Set clusters side by side'],
    ['status -o prometheus', 'Metrics, for alerts'],
  ],
  complete: completeObjects,
  usesContextNamespace: selectsObjects,

  run(flags, io) {
    return (flags.output === 'prometheus' ? runMetrics : runReport)(this, flags, io);
  },

  async query(flags, io) {
    if (!selectsObjects(flags)) return queryEverything(flags, io);
    const connection = await connect(flags, io);
    const scope = { objects: resourceSelection(flags, connection) };
    return createQuery(flags, connection, { topics: ['resources'], scope });
  },

  diagnose: (request, environment) => diagnose(request, environment, gatherStatusRows),

  view(result, flags, terminal) {
    const { report, rows } = result;
    const { controllers = [], objects = [] } = rows;
    const tablesOnly = flags.output === 'table';
    const tables = [
      controllerTable(controllers),
      comparisonTable(controllers, report.contexts ?? [], !tablesOnly),
      tablesOnly ? objectTable(objects) : { ...objectTable(objects, AWS_COLUMNS), movable: LONG_AWS_COLUMNS },
    ];
    return { json: rows, tables, tablesOnly, findingTable: rows.controllers && crdTable(result, flags, terminal) };
  },

  notes: noteIfEmpty,
});

function selectsObjects({ words, namespace, allNamespaces, selector }: flag.Flags): boolean {
  return words.length > 0 || namespace !== undefined || Boolean(allNamespaces) || selector !== undefined;
}

import { abortable } from '../../lib/abort.ts';
import { UserError } from '../../lib/errors.ts';
import type { Command } from '../command.ts';
import { completeObjects } from '../shared/cluster-names.ts';
import * as flag from '../shared/flags.ts';
import type { ExportFlags } from './clusters.ts';
import { FILE } from './instructions.ts';
import { runExport } from './run-export.ts';
import { runStep } from './run-step.ts';
import { STEPS } from './steps.ts';

const STEP_GROUP = { group: 'For the printed steps:' };

export const exportCommand: Command<ExportFlags> = {
  name: 'export',
  usage: 'export [TYPE[/NAME] | SERVICE]',
  describe: 'Print manifests that take over the same AWS resources elsewhere, and on stderr the steps',
  exitCodes: '0 all was exported, 1 some objects were left out or a step is not safe, 2 an error or not checked',
  flags: {
    ...flag.OBJECTS,
    'to-namespace': flag.string('Move to this namespace'),
    'to-context': flag.string('Move to the cluster of this context, and check its controllers now'),
    'to-kubeconfig': flag.string("The destination's kubeconfig file, if it is another", { isPath: true }),
    output: flag.string('Output format; table means yaml', {
      alias: 'o',
      default: 'yaml',
      choices: ['yaml', 'json', 'table'],
      lastWins: true,
    }),
    'show-secrets': flag.boolean('Also export objects whose spec may hold a secret'),
    from: flag.FROM,
    ...flag.withOptions(STEP_GROUP, {
      step: flag.string("Print this step's objects, if it is safe now", { choices: STEPS }),
      filename: flag.list('The exported file', { alias: 'f', ...flag.INPUT }),
      id: flag.string('Only if the file is this export, unedited'),
    }),
    ...flag.withOptions({ hidden: true }, flag.REGISTRY),
    ...flag.CONNECTION,
  },
  needsExactScope: true,
  examples: [
    [`export -n shop --to-namespace store > ${FILE}`, 'To another namespace'],
    [`export -n shop --to-context new > ${FILE}`, 'To another cluster'],
  ],
  complete: completeObjects,

  async run(flags, io) {
    const { step, filename, id, toNamespace, redact } = flags;
    if (redact) throw new UserError('--redact does not go with export: the manifests need the account ids');
    if (step === undefined && (filename ?? id) !== undefined)
      throw new UserError('-f and --id go with --step; to export from a dump, use --from');
    if (toNamespace !== undefined && !/^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/.test(toNamespace))
      throw new UserError(`--to-namespace "${toNamespace}" is not a valid name for a namespace`);
    return abortable(step ? runStep(step, flags, io) : runExport(flags, io), io.signal);
  },
};

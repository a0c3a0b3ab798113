// Generates the atlas: npm run atlas -- FOLDER_OF_CLONES [--service NAME]... [--edits] [--out FOLDER]
import { parseArgs } from 'node:util';
import { editTables } from './edits/tables.js';
import { generate, listClonedServices, writeAtlas, writeTables } from './generate.js';
import { ATLAS } from '../pack-data.js';

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      service: { type: 'string', multiple: true },
      edits: { type: 'boolean' },
      out: { type: 'string', default: ATLAS },
    },
  });
  if (positionals.length !== 1) throw new Error('give one folder of clones: see docs/atlas.md');
  const [clones] = positionals;
  const files = values.edits
    ? await generate(clones, { only: values.service ?? listClonedServices(clones), makers: [editTables] })
    : await generate(clones, { only: values.service });
  (values.edits ? writeTables : writeAtlas)(values.out, files);
  console.log(`Wrote ${files.size} tables to ${values.out}`);
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}

// Generates the atlas: npm run atlas -- FOLDER_OF_CLONES [--service NAME]... [--out FOLDER]
import { parseArgs } from 'node:util';
import { generate, writeAtlas } from './generate.js';
import { ATLAS } from '../pack-data.js';

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { service: { type: 'string', multiple: true }, out: { type: 'string', default: ATLAS } },
  });
  if (positionals.length !== 1) throw new Error('give one folder of clones: see docs/atlas.md');
  const files = await generate(positionals[0], { only: values.service });
  writeAtlas(values.out, files);
  console.log(`Wrote ${files.size} tables to ${values.out}`);
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}

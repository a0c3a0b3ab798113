// Writes the docs that are generated from the checks, and the examples of output in the other pages.
import '../../test/runner/frozen-atlas.js';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findingsPage } from './findings-page.js';
import { outputSchema } from './output-schema.js';
import { FINDINGS_PAGE, ROOT, read, withExamples, writtenPages } from './pages.js';

const write = (path, text) => writeFileSync(join(ROOT, path), text);

write(FINDINGS_PAGE, findingsPage());
write('docs/output.schema.json', `${JSON.stringify(outputSchema(), null, 2)}\n`);
for (const page of writtenPages()) write(page, withExamples(read(page)));

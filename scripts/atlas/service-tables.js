import { crdTables } from './crds.js';
import { faultEntries, faultRanges } from './faults.js';
import { installTables } from './installs.js';
import { kindTables } from './kinds/tables.js';
import { releaseTables } from './releases.js';
import { chartSettings } from './settings.js';

/**
 * What is written for each service. Each entry is called with `{service, repository, releases, clones}`, and returns
 * (or resolves to) an object from table name to text.
 */
export const SERVICE_TABLES = [
  releaseTables,
  crdTables,
  chartSettings,
  installTables,
  kindTables,
  faultEntries,
  faultRanges,
];

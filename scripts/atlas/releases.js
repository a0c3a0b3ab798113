import { parseYaml } from '../../src/lib/yaml.ts';
import { plainTable } from './table.js';

const RUNTIME = /^\s*(?:require\s+)?github\.com\/aws-controllers-k8s\/runtime v(\S+)/m;
const GENERATOR_METADATA = 'apis/v1alpha1/ack-generate-metadata.yaml';

export function releaseTables({ repository, releases }) {
  repository.preload(new RegExp(`^(?:go\\.mod|helm/values\\.yaml|${GENERATOR_METADATA})$`));
  const rows = releases.map(({ version, date, commit }) => {
    const generator = repository.parsed(commit, GENERATOR_METADATA, parseYaml)?.ack_generate_info?.version;
    return [
      version,
      date,
      RUNTIME.exec(repository.read(commit, 'go.mod') ?? '')?.[1] ?? '',
      /\d+\.\d+\.\d+/.exec(generator ?? '')?.[0] ?? '',
      repository.parsed(commit, 'helm/values.yaml', parseYaml)?.image?.repository ?? '',
    ];
  });
  return { releases: plainTable(['version', 'date', 'runtime', 'code generator', 'image'], rows) };
}

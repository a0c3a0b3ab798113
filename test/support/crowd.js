// Fills a cluster with objects that have nothing to do with ACK.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import pLimit from 'p-limit';
import { successBody } from './admin-api.js';
import { RBAC, crd, object, string } from './builders.js';

const REVISIONS = 10;
const noise = (seed) => createHash('sha1').update(String(seed)).digest('hex').slice(0, 12);

/** A CRD of about 70 KB, most of it descriptions, as in cloud providers' own. */
function largeCrd(number) {
  const fields = (size, fieldOf) =>
    Object.fromEntries(Array.from({ length: size }, (_, index) => [`field${index}`, fieldOf(index)]));
  const described = (seed) => ({
    ...string,
    description: `The setting ${noise(seed)} applies to every part of this widget. `.repeat(6),
  });
  const built = crd({ fields: fields(12, (outer) => object(fields(16, (inner) => described(`${outer} ${inner}`)))) });
  const group = `project${number}.example.com`;
  return { ...built, metadata: { name: `${built.spec.names.plural}.${group}` }, spec: { ...built.spec, group } };
}

/** In Helm's format. The current revision has a manifest of 60 KB. */
function releaseSecret(name, namespace, version) {
  const status = version === REVISIONS ? 'deployed' : 'superseded';
  const lines = Array.from({ length: version === REVISIONS ? 1200 : 30 }, (_, line) => noise(line));
  const payload = {
    name,
    namespace,
    version,
    info: { status },
    chart: { metadata: { name: 'app', version: '1.0.0' } },
    manifest: lines.map((line) => `# A setting of ${name} that is kept as ${line}\n`).join(''),
  };
  return {
    type: 'helm.sh/release.v1',
    metadata: {
      name: `sh.helm.release.v1.${name}.v${version}`,
      labels: { owner: 'helm', name, status, version: String(version) },
    },
    stringData: { release: gzipSync(JSON.stringify(payload)).toString('base64') },
  };
}

function appDeployment(name) {
  const labels = { app: name };
  const env = Array.from({ length: 15 }, (_, index) => ({ name: `SETTING_${index}`, value: noise(name + index) }));
  const template = { metadata: { labels }, spec: { containers: [{ name, image: `registry.example/${name}:1`, env }] } };
  return { metadata: { name }, spec: { selector: { matchLabels: labels }, template } };
}

/** Each object's name starts with `crowd`, and each CRD's group ends in `example.com`. */
export async function addCrowd({ api }, { namespaces, releases, deployments, roleBindings, crds }) {
  const home = (number) => `crowd-${number % namespaces}`;
  const create = (size, requestOf) =>
    pLimit(12).map(Array(size).keys(), async (number) => void successBody(await api('POST', ...requestOf(number))));

  await create(namespaces, (number) => ['/api/v1/namespaces', { metadata: { name: home(number) } }]);
  await create(releases * REVISIONS, (number) => {
    const release = Math.floor(number / REVISIONS);
    const record = releaseSecret(`crowd-${release}`, home(release), (number % REVISIONS) + 1);
    return [`/api/v1/namespaces/${home(release)}/secrets`, record];
  });
  await create(deployments, (number) => [
    `/apis/apps/v1/namespaces/${home(number)}/deployments`,
    appDeployment(`crowd-${number}`),
  ]);
  await create(roleBindings, (number) => [
    `/apis/${RBAC}/v1/namespaces/${home(number)}/rolebindings`,
    {
      metadata: { name: `crowd-${number}` },
      roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name: 'view' },
      subjects: [{ kind: 'ServiceAccount', name: `crowd-${number}`, namespace: home(number) }],
    },
  ]);
  await create(crds, (number) => ['/apis/apiextensions.k8s.io/v1/customresourcedefinitions', largeCrd(number)]);
}

// The real programs that the tests run, and where each comes from.
import { join } from 'node:path';

export const TOOLS_FOLDER = join(import.meta.dirname, '..', '..', '.cache', 'tools');

const KUBECTL_VERSION = '1.34.3';
export const SERVER_VERSION = process.env.ACK_DOCTOR_TEST_KUBERNETES || KUBECTL_VERSION;

const os = process.platform;
const arch = process.arch === 'x64' ? 'amd64' : process.arch;

function kubernetes(program, condaPackage, version) {
  const url = `https://dl.k8s.io/release/v${version}/bin/${os}/${arch}/${program}`;
  return { program, condaPackage, version, release: { url, checksums: `${url}.sha256` } };
}

function helm(version) {
  const url = `https://get.helm.sh/helm-v${version}-${os}-${arch}.tar.gz`;
  const release = { url, checksums: `${url}.sha256sum`, member: `${os}-${arch}/helm` };
  return { program: 'helm', condaPackage: 'kubernetes-helm', version, release };
}

function etcd(version) {
  const base = `https://github.com/etcd-io/etcd/releases/download/v${version}`;
  const name = `etcd-v${version}-${os}-${arch}`;
  const release = { url: `${base}/${name}.tar.gz`, checksums: `${base}/SHA256SUMS`, member: `${name}/etcd` };
  return { program: 'etcd', condaPackage: 'etcd', version, release };
}

function crane(version) {
  const base = `https://github.com/google/go-containerregistry/releases/download/v${version}`;
  const platform = `${os === 'darwin' ? 'Darwin' : 'Linux'}_${arch === 'amd64' ? 'x86_64' : arch}`;
  const url = `${base}/go-containerregistry_${platform}.tar.gz`;
  const release = { url, checksums: `${base}/checksums.txt`, member: 'crane' };
  return { program: 'crane', condaPackage: 'crane', version, release };
}

function krew(version) {
  const name = `krew-${os}_${arch}`;
  const url = `https://github.com/kubernetes-sigs/krew/releases/download/v${version}/${name}.tar.gz`;
  const release = { url, checksums: `${url}.sha256`, member: `./${name}` };
  return { program: 'kubectl-krew', condaPackage: 'kubectl-krew', version, release };
}

/** conda-forge has no Pushgateway, and its Prometheus lacks promtool. Debian's build may be of another version. */
function prometheus(program, project, version, debian) {
  const base = `https://github.com/prometheus/${project}/releases/download/v${version}`;
  const name = `${project}-${version}.${os}-${arch}`;
  const release = { url: `${base}/${name}.tar.gz`, checksums: `${base}/sha256sums.txt`, member: `${name}/${program}` };
  return { program, version, debian, release };
}

export const CATALOG = {
  etcd: etcd('3.4.16'),
  kubeApiserver: kubernetes('kube-apiserver', 'kubernetes-server', SERVER_VERSION),
  kubeControllerManager: kubernetes('kube-controller-manager', 'kubernetes-server', SERVER_VERSION),
  kubectl: kubernetes('kubectl', 'kubernetes-client', KUBECTL_VERSION),
  helm3: helm('3.19.0'),
  helm4: helm('4.2.0'),
  crane: crane('0.21.6'),
  krew: krew('0.5.0'),
  promtool: prometheus('promtool', 'prometheus', '2.42.0', {
    packages: ['prometheus', 'promtool'],
    member: 'usr/bin/promtool',
  }),
  pushgateway: prometheus('pushgateway', 'pushgateway', '1.5.1', {
    packages: ['prometheus-pushgateway'],
    member: 'usr/bin/prometheus-pushgateway',
  }),
  // Without a conda client, the ones on PATH are used.
  zsh: { program: 'zsh', condaPackage: 'zsh', version: '5.9', mayBeOnPath: true },
  shellcheck: { program: 'shellcheck', condaPackage: 'shellcheck', version: '0.11.0', mayBeOnPath: true },
  actionlint: { program: 'actionlint', condaPackage: 'actionlint', version: '1.7.12', mayBeOnPath: true },
};

/** Only the live tests need these. moto is a Python program, so it has no release archive. */
export const LIVE_CATALOG = {
  moto: { program: 'moto_server', condaPackage: 'moto', version: '5.1.22' },
};

/** A tool's path appears in one step once the tool is whole, so its presence means that the fetch finished. */
export function toolPath({ program, version }, folder = TOOLS_FOLDER) {
  return join(folder, `${program}-${version}`, program);
}

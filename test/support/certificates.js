import { KeyObject, webcrypto } from 'node:crypto';
import * as x509 from '@peculiar/x509';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const HOUR_MS = 3_600_000;

async function certify(subject, extensions, issuer) {
  const keys = await webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const certificate = await x509.X509CertificateGenerator.create({
    subject,
    issuer: issuer?.subject ?? subject,
    notBefore: new Date(Date.now() - HOUR_MS),
    notAfter: new Date(Date.now() + 24 * HOUR_MS),
    signingAlgorithm: ALGORITHM,
    publicKey: keys.publicKey,
    signingKey: issuer?.privateKey ?? keys.privateKey,
    extensions,
  });
  const key = KeyObject.from(keys.privateKey).export({ type: 'sec1', format: 'pem' });
  return { subject, privateKey: keys.privateKey, pems: { cert: `${certificate.toString('pem')}\n`, key } };
}

/** A new certificate authority. `issue('CN=jane, O=team')` gives PEMs for a client, or for a server on loopback. */
export async function createAuthority() {
  const authority = await certify('CN=test-authority', [
    new x509.BasicConstraintsExtension(true, undefined, true),
    new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
  ]);
  const names = new x509.SubjectAlternativeNameExtension([
    { type: 'ip', value: '127.0.0.1' },
    { type: 'dns', value: 'api.cluster.test' },
  ]);
  return { cert: authority.pems.cert, issue: async (subject) => (await certify(subject, [names], authority)).pems };
}

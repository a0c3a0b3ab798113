import http from 'node:http';
import https from 'node:https';
import { BlockList, isIP } from 'node:net';
import { getProxyForUrl } from 'proxy-from-env';

/** A keep-alive agent for the URL's host, through the proxy that a Go program would use. */
export async function createHttpAgent(url: URL, explicitProxy?: string): Promise<http.Agent> {
  const options = { keepAlive: true };
  const proxy = explicitProxy ?? proxyFromEnvironment(url);
  if (!proxy) return url.protocol === 'http:' ? new http.Agent(options) : new https.Agent(options);
  if (proxy.startsWith('socks')) {
    const { SocksProxyAgent } = await import('socks-proxy-agent');
    // Use socks5h, so that the proxy resolves the host name, as it does for Go programs such as kubectl.
    return new SocksProxyAgent(proxy.replace(/^socks5:/, 'socks5h:'), options);
  }
  if (url.protocol === 'http:') return new (await import('http-proxy-agent')).HttpProxyAgent(proxy, options);
  return new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, options);
}

/** Adds Go's rules to those of `getProxyForUrl`: loopback, CIDR ranges, subdomains, and a proxy with no scheme. */
export function proxyFromEnvironment(url: URL): string | undefined {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const exempt = (process.env.NO_PROXY || process.env.no_proxy || '')
    .toLowerCase()
    .split(',')
    .map((entry) => entry.trim());
  const names = isIP(host) ? [] : [host, `${host}:${url.port || (url.protocol === 'http:' ? 80 : 443)}`];
  const matchesHost = (entry: string): boolean =>
    host === entry || (entry !== '' && names.some((name) => name.endsWith(`.${entry}`))) || inRange(host, entry);
  if (['localhost', '127.0.0.0/8', '::1', ...exempt].some(matchesHost)) return undefined;
  const scheme = url.protocol.slice(0, -1);
  const configured = process.env[`${scheme.toUpperCase()}_PROXY`] || process.env[`${scheme}_proxy`];
  if (!configured || !getProxyForUrl(url.href)) return undefined;
  return configured.includes('://') ? configured : `http://${configured}`;
}

function inRange(host: string, range: string): boolean {
  const [network = '', bits = ''] = range.split('/');
  const version = isIP(host);
  if (!version || version !== isIP(network) || !/^\d+$/.test(bits) || Number(bits) > (version === 4 ? 32 : 128))
    return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const list = new BlockList();
  list.addSubnet(network, Number(bits), family);
  return list.check(host, family);
}

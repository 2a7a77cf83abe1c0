import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** An entry of `ROLLBOOK_WEBHOOK_ALLOW`. With no port, it holds for all. */
export type Allowance = ({ readonly range: [Address, number] } | { readonly name: string }) & {
  readonly port?: number;
};

const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

/** An IPv6 address that only stands for an IPv4 one is judged as that. */
function parse(text: string): Address {
  const address = ipaddr.process(text);
  const isTranslated = address.kind() === 'ipv6' && address.match(NAT64);
  return isTranslated ? ipaddr.fromByteArray(address.toByteArray().slice(-4)) : address;
}

function isPublic(address: Address): boolean {
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_UNICAST));
}

/** Without the brackets of an IPv6 address. A URL has already turned each other spelling of an address into one. */
export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[(.*)\]$/, '$1');
}

/** Reads a range, or a host's address or name with an optional port. Null for anything else. */
export function allowanceOf(entry: string): Allowance | null {
  if (isIP(entry.replace(/\/\d+$/, '')) && ipaddr.isValidCIDR(entry)) return { range: ipaddr.parseCIDR(entry) };
  const authority = isIP(entry) === 6 ? `[${entry}]` : entry.replace(/^https?:\/\/([^/]*)\/?$/, '$1');
  const parts = /^(?:\[[\da-f:.]+\]|[\w.-]+)(?::(\d+))?$/i.exec(authority);
  if (!parts || !URL.canParse(`http://${authority}`)) return null;
  const host = hostOf(new URL(`http://${authority}`));
  const port = parts[1] === undefined ? undefined : Number(parts[1]);
  if (!isIP(host)) return { name: host, port };
  const address = parse(host);
  return { range: [address, 8 * address.toByteArray().length], port };
}

/** Whether a webhook may be sent to this URL at this one of its host's addresses. */
export function mayReach(url: URL, resolved: string, allowed: readonly Allowance[]): boolean {
  const address = parse(resolved);
  const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
  const covers = (allowance: Allowance) =>
    'name' in allowance
      ? allowance.name === url.hostname
      : allowance.range[0].kind() === address.kind() && address.match(allowance.range);
  return isPublic(address) || allowed.some((allowance) => (allowance.port ?? port) === port && covers(allowance));
}

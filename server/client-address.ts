import ipaddr from 'ipaddr.js';

/**
 * Who to count an attempt against. Each trusted proxy appends the address that it saw, so anything
 * further left in X-Forwarded-For is the visitor's own claim. One IPv6 household owns a whole /64.
 */
export function clientAddress(
  peer: string,
  forwardedFor: string | undefined,
  trustedProxies: number,
): string {
  const hops = [...(forwardedFor?.split(',') ?? []), peer].map((hop) => withoutPort(hop.trim()));
  const claimed = hops[Math.max(0, hops.length - 1 - trustedProxies)] ?? peer;
  const usable = [claimed, peer].find((candidate) => ipaddr.isValid(candidate));
  if (!usable) return 'unknown';

  const address = ipaddr.process(usable);
  if (address instanceof ipaddr.IPv4) return address.toString();
  return `${address.parts
    .slice(0, 4)
    .map((part) => part.toString(16))
    .join(':')}::/64`;
}

function withoutPort(hop: string): string {
  return /^\[(.+)\](?::\d+)?$/.exec(hop)?.[1] ?? /^([\d.]+):\d+$/.exec(hop)?.[1] ?? hop;
}

import ipaddr from 'ipaddr.js';

/**
 * The client IP that rate limits count against. Each trusted proxy appends the IP that it saw, so anything
 * further left in X-Forwarded-For came from the client and is untrusted. An IPv6 address is reduced to its
 * /64, because one household has the whole range.
 */
export function resolveClientIp(
  peer: string,
  forwardedFor: string | undefined,
  trustedProxies: number,
): string {
  const hops = [...(forwardedFor?.split(',') ?? []), peer].map((hop) => withoutPort(hop.trim()));
  const claimed = hops[Math.max(0, hops.length - 1 - trustedProxies)] ?? peer;
  const usable = [claimed, peer].find((candidate) => ipaddr.isValid(candidate));
  if (!usable) return 'unknown';

  const ip = ipaddr.process(usable);
  if (ip instanceof ipaddr.IPv4) return ip.toString();
  return `${ip.parts
    .slice(0, 4)
    .map((part) => part.toString(16))
    .join(':')}::/64`;
}

function withoutPort(hop: string): string {
  return /^\[(.+)\](?::\d+)?$/.exec(hop)?.[1] ?? /^([\d.]+):\d+$/.exec(hop)?.[1] ?? hop;
}

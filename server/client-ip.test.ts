import { expect, test } from 'vitest';
import { resolveClientIp } from './client-ip';

test.each([
  ['with no trusted proxy the header is ignored', '192.0.2.1', '198.51.100.1', 0, '192.0.2.1'],
  [
    'one proxy is believed, and the claim before it is not',
    '192.0.2.1',
    '203.0.113.9, 198.51.100.1',
    1,
    '198.51.100.1',
  ],
  [
    'two proxies are counted from the right',
    '192.0.2.1',
    '203.0.113.9, 198.51.100.1, 192.0.2.2',
    2,
    '198.51.100.1',
  ],
  ['a missing header leaves the peer', '192.0.2.1', undefined, 1, '192.0.2.1'],
  ['a header that is no address leaves the peer', '192.0.2.1', 'unknown', 1, '192.0.2.1'],
  ['a port is dropped', '192.0.2.1', '198.51.100.1:4711', 1, '198.51.100.1'],
  ['IPv4 written as IPv6 is the same visitor', '::ffff:192.0.2.1', undefined, 0, '192.0.2.1'],
  ['an IPv6 household is one visitor', '192.0.2.1', '[2001:db8:1:2:3:4:5:6]:443', 1, '2001:db8:1:2::/64'],
  ['a closed socket has no address', '', undefined, 0, 'unknown'],
])('%s', (_sentence, peer, forwardedFor, proxies, expected) => {
  expect(resolveClientIp(peer, forwardedFor, proxies)).toBe(expected);
});

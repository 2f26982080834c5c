import { createServer } from 'node:http';

process.once(
  'message',
  (/** @type {Map<string, { headers: Record<string, string>, body: Buffer }>} */ responses) => {
    const server = createServer((request, response) => {
      const stored = responses.get(request.url ?? '');
      response.writeHead(stored ? 200 : 404, stored?.headers).end(stored?.body);
    });
    server.listen(0, '127.0.0.1', () => {
      process.send?.(/** @type {import('node:net').AddressInfo} */ (server.address()).port);
    });
  },
);

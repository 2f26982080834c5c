import { createServer } from 'node:http';

process.once(
  'message',
  (/** @type {{ headers: Record<string, string>, body: Buffer }} */ { headers, body }) => {
    const server = createServer((_request, response) => response.writeHead(200, headers).end(body));
    server.listen(0, '127.0.0.1', () => {
      process.send?.(/** @type {import('node:net').AddressInfo} */ (server.address()).port);
    });
  },
);

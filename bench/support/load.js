import { connect } from 'node:net';

const connections = 50;

/**
 * Requests a page repeatedly on keep-alive connections, one request at a time on each. It counts each body's
 * bytes without parsing them: a general load tool in Node is slower than the bare server, and so would lower
 * the baseline.
 * @param {string} url
 * @param {Record<string, string>} headers
 * @param {number} seconds
 * @returns {Promise<number>} Complete 200 responses a second.
 */
export async function requestsPerSecond(url, headers, seconds) {
  const { host, pathname, port } = new URL(url);
  const lines = Object.entries({ host, ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
  const request = Buffer.from(`GET ${pathname} HTTP/1.1\r\n${lines.join('')}\r\n`);

  const start = performance.now();
  const counts = await Promise.all(
    Array.from({ length: connections }, () => requestUntil(start + seconds * 1000, Number(port), request)),
  );
  return (1000 * counts.reduce((sum, count) => sum + count)) / (performance.now() - start);
}

/**
 * @param {number} end
 * @param {number} port
 * @param {Buffer} request
 * @returns {Promise<number>}
 */
function requestUntil(end, port, request) {
  const buffer = Buffer.alloc(256 * 1024);
  let [responses, bytesLeft] = [0, 0];

  return new Promise((resolve, reject) => {
    const socket = connect({ port, host: '127.0.0.1', noDelay: true, onread: { buffer, callback: onRead } });
    socket.on('error', reject).on('close', () => reject(new Error('The server hung up under load.')));
    socket.write(request);

    /** @param {number} bytes */
    function onRead(bytes) {
      bytesLeft = (bytesLeft || responseLength(buffer)) - bytes;
      if (!(bytesLeft >= 0))
        socket.destroy(new Error(`Under load the server said: ${buffer.toString('latin1', 0, 200)}`));
      if (bytesLeft !== 0) return true;
      responses += 1;
      if (performance.now() < end) socket.write(request);
      else {
        resolve(responses);
        socket.destroy();
      }
      return true;
    }
  });
}

/**
 * @param {Buffer} start
 * @returns {number} NaN for anything but a 200 that states its length.
 */
function responseLength(start) {
  const head = start.toString('latin1', 0, start.indexOf('\r\n\r\n') + 4);
  return head.startsWith('HTTP/1.1 200')
    ? head.length + Number(/content-length: (\d+)/i.exec(head)?.[1])
    : NaN;
}

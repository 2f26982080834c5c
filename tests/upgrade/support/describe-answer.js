import { createHash } from 'node:crypto';

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** Everything that the fixture's people write has this form, so that it can be found on any page. */
export const sampleText = (label) => `Sample text: ${label}.`;

/**
 * What must stay the same about a response. A stored file keeps its bytes. A page may be redesigned, so only the
 * sample texts and the media that it shows are listed. JSON also keeps its keys, which an open tab's scripts read.
 */
export function describeAnswer(url, { status, location, type, bytes, body }, mediaIds) {
  if (location) return { status, location };
  if (status !== 200) return { status };
  if (/^\/memorial\/[^/]+\/media\//.test(url)) return { status, type, sha256: sha256(bytes) };
  if (!/^text\/|json$|xml$/.test(type)) return { status, type };

  const visible = body.replace(/<script\b.*?<\/script>/gs, '');
  const keys = type === 'application/json' ? keysOf(JSON.parse(body)) : [];
  const contentOf = (text) => [
    ...new Set(text.match(/Sample text: [a-z -]+\./g)),
    ...mediaIds.filter((id) => text.includes(id)),
  ];
  const shows = [...contentOf(visible), ...new Set(keys)].sort();
  const inScripts = contentOf(body).filter((content) => !shows.includes(content));
  return { status, type, shows, ...(inScripts.length > 0 && { inScripts: inScripts.sort() }) };
}

function keysOf(value, path = 'json') {
  if (Array.isArray(value)) return value.flatMap((item) => keysOf(item, path));
  if (!(value instanceof Object)) return [path];
  return Object.entries(value).flatMap(([key, inner]) => keysOf(inner, `${path}.${key}`));
}

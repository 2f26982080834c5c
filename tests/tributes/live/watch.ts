import { get, type IncomingMessage } from 'node:http';
import { expect, onTestFinished, vi } from 'vitest';
import { publish } from '../../support/memorials';
import { startSite } from '../../support/start-site';

export const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 20 });

export async function withMemorial(fields = {}) {
  const site = await startSite();
  const owner = await site.visitor().register();
  return { site, owner, memorial: await publish(owner, fields) };
}

/** Opens a memorial's stream as this visitor, and waits for its first event unless it is refused. */
export async function watch(visitor, { path }) {
  const cookie = [...visitor.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
  const headers = {
    accept: 'text/event-stream',
    'accept-encoding': 'gzip',
    'x-forwarded-for': visitor.address,
    ...(cookie && { cookie }),
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    get(`${visitor.origin}${path}/live`, { headers, agent: false }, resolve).on('error', reject),
  );
  onTestFinished(() => void response.destroy());

  const stream = {
    response,
    text: '',
    /** Gives up before the first heartbeat, which would end it too. */
    ends: () => eventually(() => expect(response.destroyed).toBe(true)),
    events: (name) =>
      [...stream.text.matchAll(new RegExp(`^event: ${name}\ndata: (.*)\n\n`, 'gm'))].map(([, data]) =>
        JSON.parse(data),
      ),
    changes: () => stream.events('changes').flat(),
    hears: (words) => eventually(() => expect(stream.text).toContain(words)),
  };
  response.setEncoding('utf8').on('error', () => undefined);
  await new Promise((resolve) =>
    response.on('close', resolve).on('data', (chunk) => resolve((stream.text += chunk))),
  );
  return stream;
}

export async function invitationLink(owner, { path }, kind) {
  const { body } = await owner.post(`${path}/sharing`, { intent: 'link', kind });
  return /\/invite\/[\w-]+/.exec(body)[0];
}

import type { Visit } from '~/features/accounts/visit.server';
import type { Grant } from '~/features/memorials/access.server';
import { isScripted } from '~/lib/fetch-json';
import { eventStreamHeaders as headers } from '~/platform/live/event-stream.server';
import type { Live } from '~/platform/live/live.server';
import { snapshotEvent } from './audience.server';
import { Room } from './room.server';

const roomsBySite = new WeakMap<Live, Map<string, Room>>();

export async function watchMemorial(visit: Visit, grant: Grant<'view'>, request: Request): Promise<Response> {
  if (request.method === 'HEAD') return new Response(null, { headers });
  // A client that is not reading an event stream waits for the response to end, so it gets only the snapshot.
  if (isScripted(request) || !request.headers.get('accept')?.includes('text/event-stream'))
    return new Response(await snapshotEvent(visit, grant), { headers });

  const stream = visit.live.open(visit.address);
  if (stream === 'stopping') return refuse(503, `${visit.config.SITE_NAME} is restarting.`);
  if (stream === 'too-many') return refuse(429, 'Too many pages are open on your network for live updates.');
  roomFor(visit, grant.memorial.id).join(visit, stream);
  visit.followWith(stream);
  return new Response(null, { headers });
}

function roomFor(visit: Visit, memorialId: string): Room {
  const rooms = roomsBySite.get(visit.live) ?? new Map<string, Room>();
  const room = rooms.get(memorialId) ?? new Room(visit, memorialId, () => rooms.delete(memorialId));
  roomsBySite.set(visit.live, rooms.set(memorialId, room));
  return room;
}

function refuse(status: number, message: string): Response {
  return Response.json({ message }, { status, headers: { 'Retry-After': '30' } });
}

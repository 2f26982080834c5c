import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { isScriptRequest } from '~/lib/browser/fetch-json';
import { eventStreamHeaders as headers } from '~/platform/live/event-stream.server';
import type { LiveHub } from '~/platform/live/live-hub.server';
import { Room } from './room.server';
import { snapshotEvent } from './viewer-group.server';

const roomsBySite = new WeakMap<LiveHub, Map<string, Room>>();

export async function openTributeStream(
  ctx: RequestContext,
  grant: Grant<'view'>,
  request: Request,
): Promise<Response> {
  if (request.method === 'HEAD') return new Response(null, { headers });
  // A client that is not reading an event stream waits for the response to end, so it gets only the snapshot.
  if (isScriptRequest(request) || !request.headers.get('accept')?.includes('text/event-stream'))
    return new Response(await snapshotEvent(ctx, grant), { headers });

  const stream = ctx.live.open(ctx.clientIp);
  // eslint-disable-next-line lingui/no-unlocalized-strings -- A page reads only the status.
  if (stream === 'stopping') return retryLaterResponse(503, `${ctx.config.SITE_NAME} is restarting.`);
  if (stream === 'too-many')
    // eslint-disable-next-line lingui/no-unlocalized-strings -- A page reads only the status.
    return retryLaterResponse(429, 'Too many pages are open on your network for live updates.');
  roomFor(ctx, grant.memorial.id).join(ctx, stream);
  ctx.sendEventStream(stream);
  return new Response(null, { headers });
}

function roomFor(ctx: RequestContext, memorialId: string): Room {
  const rooms = roomsBySite.get(ctx.live) ?? new Map<string, Room>();
  const room = rooms.get(memorialId) ?? new Room(ctx, memorialId, () => rooms.delete(memorialId));
  roomsBySite.set(ctx.live, rooms.set(memorialId, room));
  return room;
}

function retryLaterResponse(status: number, message: string): Response {
  return Response.json({ message }, { status, headers: { 'Retry-After': '30' } });
}

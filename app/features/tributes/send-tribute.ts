import { memorialPath } from '~/features/memorials/memorial-path';
import { postWithProgress } from '~/features/media/upload/post-with-progress';
import { postJson } from '~/lib/browser/fetch-json';
import type { SendTribute, TributeReply } from './tribute-reply';

export function sendTributeTo(memorialId: string): SendTribute {
  const path = memorialPath(memorialId, 'tributes');
  return async (form, attached) => {
    // A long video takes a while to prepare.
    const timeout = form.upload ? 600_000 : undefined;
    const reply = await (attached
      ? postWithProgress<TributeReply>(path, formDataWithPhotosLast(form, attached.photos), attached, timeout)
      : postJson<TributeReply>(path, new URLSearchParams(form), { timeout }));
    if (reply.ok) return reply.data;
    // A 4xx response carries the server's message. For any other failure, each form supplies its own.
    return {
      failure: {
        message: reply.status >= 400 && reply.status < 500 ? reply.message : '',
        offline: reply.status === 0,
        status: reply.status,
      },
    };
  };
}

function formDataWithPhotosLast(form: Record<string, string>, photos: File[]): FormData {
  const body = new FormData();
  for (const [name, value] of Object.entries(form)) body.append(name, value);
  for (const photo of photos) body.append('photos', photo);
  return body;
}

import { postJson } from '~/lib/fetch-json';
import type { SendTribute, TributeReply } from './tribute-reply';

export function sendTributeTo(memorialId: string): SendTribute {
  return async (form) => {
    const reply = await postJson<TributeReply>(`/memorial/${memorialId}/tributes`, new URLSearchParams(form));
    if (reply.ok) return reply.data;
    // For a fault, each form has its own words. A refusal comes with the server's.
    return { failure: { message: reply.status >= 400 && reply.status < 500 ? reply.message : '' } };
  };
}

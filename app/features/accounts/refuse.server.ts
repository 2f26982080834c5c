import { data } from 'react-router';
import { tooManyRequests, type Slowdown } from '~/platform/rate-limit.server';
import type { Refusal, RefusalResponse } from './refusal';

export function refuse(formError: Refusal, email = ''): RefusalResponse {
  return data({ ...formError, email }, statusOf(formError));
}

export function statusOf({ retryAfterSeconds, forbidden }: Refusal): ResponseInit {
  return retryAfterSeconds ? tooManyRequests({ retryAfterSeconds }) : { status: forbidden ? 403 : 400 };
}

export function slowedDown(reason: string, { wait, retryAfterSeconds }: Slowdown): Refusal {
  return { message: `${reason} Please try again in ${wait}.`, retryAfterSeconds };
}

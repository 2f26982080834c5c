import { t } from '@lingui/core/macro';

export interface Refusal {
  message: string;
  init: ResponseInit;
}

export function refusal(message: string, init: ResponseInit = { status: 400 }): Refusal {
  return { message, init };
}

export function busy(): Refusal {
  return refusal(t`This site is busy just now. Please try again in a minute.`, {
    status: 503,
    headers: { 'Retry-After': '30' },
  });
}

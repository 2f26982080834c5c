import { t } from '@lingui/core/macro';
import { data } from 'react-router';
import { tooManyRequests, type RateLimited } from '~/platform/rate-limit.server';
import type { FormError, FormErrorResponse } from './form-error';

export function formErrorResponse(formError: FormError, email = ''): FormErrorResponse {
  return data({ ...formError, email }, responseInitFor(formError));
}

export function responseInitFor({ retryAfterSeconds, forbidden }: Partial<FormError>): ResponseInit {
  return retryAfterSeconds ? tooManyRequests({ retryAfterSeconds }) : { status: forbidden ? 403 : 400 };
}

export function rateLimitError(reason: string, { wait, retryAfterSeconds }: RateLimited): FormError {
  return { message: `${reason} ${t`Please try again in ${wait}.`}`, retryAfterSeconds };
}

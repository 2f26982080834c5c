import { t } from '@lingui/core/macro';

export interface Notice {
  title: string;
  description?: string;
  tone?: 'success' | 'error';
}

export function unexpectedError(): string {
  return t`An unexpected error occurred. Please try again.`;
}

export function storageUnavailableMessage(): string {
  return t`We cannot reach the place where photos and recordings are kept just now. Everything already here is safe. Please try again in a few minutes.`;
}

export function outageTitle(): string {
  return t`We need a moment`;
}

export function outageMessage(): string {
  return t`We are having trouble on our side. Everything that was already saved is safe. Please try again in a minute.`;
}

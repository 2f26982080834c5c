export interface Notice {
  title: string;
  description?: string;
  tone?: 'success' | 'error';
}

export const unexpectedError = 'An unexpected error occurred. Please try again.';

export const storageUnavailableMessage =
  'We cannot reach the place where photos and recordings are kept just now. Everything already here is safe. Please try again in a few minutes.';

export const outageTitle = 'We need a moment';
export const outageMessage =
  'We are having trouble on our side. Everything that was already saved is safe. Please try again in a minute.';

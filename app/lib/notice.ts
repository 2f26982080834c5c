export interface Notice {
  title: string;
  description?: string;
  tone?: 'success' | 'error';
}

export const unexpectedError = 'An unexpected error occurred. Please try again.';

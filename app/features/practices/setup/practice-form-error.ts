import type { FormError } from '~/features/accounts/forms/form-error';
import type { DetailErrors, PracticeDetails } from './practice-details';

/** Why one of a practice's forms was not accepted. `message` is about the form as a whole. */
export interface PracticeFormError extends Partial<Omit<FormError, 'field'>> {
  errors?: DetailErrors & Partial<Record<'logo' | 'label' | 'understood', string>>;
  /** What was sent, for a page without scripts to show again. */
  typed?: Partial<PracticeDetails & { label: string }>;
}

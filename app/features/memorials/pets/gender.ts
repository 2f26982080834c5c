import type { Language } from '~/lib/language/languages';

/** For languages whose grammar needs it. It is never null, so that a sentence can `select` on it. */
export type Gender = 'male' | 'female' | 'neither';

export function hasGenderedGrammar(language: Language): boolean {
  return ['es', 'fr', 'de', 'pt-BR', 'it', 'ar'].includes(language);
}

export function readGender(stored: unknown): Gender {
  return stored === 'male' || stored === 'female' ? stored : 'neither';
}

/** As its column and an export hold it. */
export function storedGender(gender: Gender): 'male' | 'female' | null {
  return gender === 'neither' ? null : gender;
}

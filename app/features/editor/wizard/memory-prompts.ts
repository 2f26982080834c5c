import { select } from '@lingui/core/macro';
import type { Pet } from '~/features/memorials/memorial';

export function memoryPrompts({
  name: petName,
  gender,
  phase,
}: Pick<Pet, 'name' | 'gender' | 'phase'>): string[] {
  return {
    living: [
      select(gender, { other: `What makes ${petName} special?` }),
      select(gender, { other: `What is your favorite thing to do with ${petName}?` }),
      select(gender, { other: `What are ${petName}'s quirks and habits?` }),
      select(gender, { other: `How does ${petName} make difficult days better?` }),
      select(gender, { other: `What should others know about ${petName}?` }),
    ],
    memorial: [
      select(gender, { other: `What made ${petName} special?` }),
      select(gender, { other: `What is your favorite memory with ${petName}?` }),
      select(gender, { other: `What were ${petName}'s quirks and habits?` }),
      select(gender, { other: `How did ${petName} make difficult days better?` }),
      select(gender, { other: `What should others know about ${petName}?` }),
    ],
  }[phase];
}

export function withPrompt(tribute: string, prompt: string): string {
  return tribute.trim() ? `${tribute.trimEnd()}\n\n${prompt}` : prompt;
}

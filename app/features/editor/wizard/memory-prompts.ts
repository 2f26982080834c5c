import type { Phase } from '~/features/memorials/memorial';

export const memoryPrompts: Record<Phase, (petName: string) => string[]> = {
  living: (petName) => [
    `What makes ${petName} special?`,
    `What is your favorite thing to do with ${petName}?`,
    `What are ${petName}'s quirks and habits?`,
    `How does ${petName} make difficult days better?`,
    `What should others know about ${petName}?`,
  ],
  memorial: (petName) => [
    `What made ${petName} special?`,
    `What is your favorite memory with ${petName}?`,
    `What were ${petName}'s quirks and habits?`,
    `How did ${petName} make difficult days better?`,
    `What should others know about ${petName}?`,
  ],
};

export function withPrompt(tribute: string, prompt: string): string {
  return tribute.trim() ? `${tribute.trimEnd()}\n\n${prompt}` : prompt;
}

export function memoryPrompts(petName: string): string[] {
  return [
    `What made ${petName} special?`,
    `What is your favorite memory with ${petName}?`,
    `What were ${petName}'s quirks and habits?`,
    `How did ${petName} make difficult days better?`,
    `What should others know about ${petName}?`,
  ];
}

export function withPrompt(tribute: string, prompt: string): string {
  return tribute.trim() ? `${tribute.trimEnd()}\n\n${prompt}` : prompt;
}

/** The pages under /help, in the order in which they are listed. */
export const helpTopics = [
  'getting-back-in',
  'another-device',
  'inviting-people',
  'approving',
  'who-can-see',
  'video',
  'downloading',
  'undoing-a-deletion',
  'languages',
] as const;

export type HelpTopic = (typeof helpTopics)[number];

export function helpPath(topic: HelpTopic): string {
  return `/help/${topic}`;
}

/** Each change to a memorial is announced under this topic. Its event streams then check access again. */
export function memorialTopic(id: string): string {
  return `memorial:${id}`;
}

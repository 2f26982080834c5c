/**
 * Callers who ask the same thing at about the same time share one answer. Nobody joins a question that is
 * already on its way, so each answer is at least as new as the call that gets it.
 */
export function askTogether<Answer>(ask: (key: string) => Promise<Answer>): (key: string) => Promise<Answer> {
  const gathering = new Map<string, Promise<Answer>>();

  return (key) => {
    let answer = gathering.get(key);
    if (!answer) {
      answer = new Promise((resolve) => setImmediate(resolve)).then(() => {
        gathering.delete(key);
        return ask(key);
      });
      gathering.set(key, answer);
    }
    return answer;
  };
}

/**
 * Calls with the same key in one turn of the event loop share one load. A call never joins a load that has
 * already started, so each result is at least as fresh as the call that receives it.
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

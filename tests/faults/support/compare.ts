/** Each entry starts with its id. */
export function* compare(kind, acknowledged, stored) {
  const rest = new Map(stored.map((entry) => [entry[0], JSON.stringify(entry)]));
  for (const entry of acknowledged) {
    const [id] = entry;
    if (rest.get(id) !== JSON.stringify(entry))
      yield `${kind} ${id} is ${rest.has(id) ? 'altered' : 'missing'}`;
    rest.delete(id);
  }
  for (const id of rest.keys()) yield `${kind} ${id} is extra`;
}

/** An import gives its rows ids that no answer names, so they are checked by their content. */
export function notImported(rows, ledger) {
  return rows.filter(({ memorial_id }) => !ledger.memorials.get(memorial_id)?.isImported);
}

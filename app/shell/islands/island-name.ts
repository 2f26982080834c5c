/** `/app/ui/copy-button.island.tsx` is `copy-button`. */
export function islandName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1, -'.island.tsx'.length);
}

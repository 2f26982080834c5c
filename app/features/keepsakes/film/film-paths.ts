export function filmPath(memorialId: string): string {
  return `/memorial/${memorialId}/film`;
}

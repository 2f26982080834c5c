export function filmPath(memorialId: string): string {
  return `/memorial/${memorialId}/film`;
}

/** The film that is on the memorial's page, as JSON. */
export function filmStoryboardPath(memorialId: string): string {
  return `${filmPath(memorialId)}/storyboard`;
}

/** Where an owner asks for a video, and how far along it is. */
export function filmVideoStatusPath(memorialId: string): string {
  return `${filmPath(memorialId)}/video`;
}

/** With `?download`, a browser saves it under the pet's name. */
export function filmVideoPath(memorialId: string, videoId: string): string {
  return `${filmVideoStatusPath(memorialId)}/${videoId}`;
}

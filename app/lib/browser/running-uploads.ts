const running = new Set<Promise<void>>();

/** Call when a queue starts to send files, and call the result when it has stopped. */
export function noteUploading(): () => void {
  let finish: () => void;
  const finished = new Promise<void>((resolve) => (finish = resolve));
  running.add(finished);
  return () => {
    running.delete(finished);
    finish();
  };
}

export function hasUploads(): boolean {
  return running.size > 0;
}

export async function uploadsFinished(): Promise<void> {
  while (hasUploads()) await Promise.all(running);
}

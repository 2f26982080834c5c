import { megabytes } from '~/platform/heavy-work/budget.server';
import type { Requester } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type drawingAsJpeg from './drawing-as-jpeg.task';
import type renditionAsJpeg from './rendition-as-jpeg.task';

export function jpegOfDrawing(requester: Requester, svg: string): Promise<Buffer> {
  return runTask<typeof drawingAsJpeg>(requester, { name: 'drawing-as-jpeg', memory: megabytes(30) }, svg);
}

export function jpegOfRendition(
  requester: Requester,
  ...args: Parameters<typeof renditionAsJpeg>
): Promise<Buffer> {
  return runTask<typeof renditionAsJpeg>(
    requester,
    { name: 'rendition-as-jpeg', memory: megabytes(60) },
    ...args,
  );
}

import { megabytes } from '~/platform/heavy-work/budget.server';
import type { Requester } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type fingerprint from './fingerprint.task';

export function fingerprintRendition(requester: Requester, rendition: Buffer): Promise<string> {
  return runTask<typeof fingerprint>(requester, { name: 'fingerprint', memory: megabytes(20) }, rendition);
}

import { toast } from 'sonner';
import type { Notice } from '~/lib/notice';

export function showNotice({ id, title, description, tone = 'success' }: Notice & { id?: string }): void {
  toast[tone](title, { id, description });
}

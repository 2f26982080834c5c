import { useEffect } from 'react';
import type { Notice } from '~/lib/notice';
import { showNotice } from './toast';

export default function FlashToast({ notice }: { notice: Notice & { id: string } }): null {
  useEffect(() => {
    showNotice(notice);
  }, [notice]);
  return null;
}

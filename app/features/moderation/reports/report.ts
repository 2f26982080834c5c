import { plural } from '@lingui/core/macro';
import { cleanText } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';

export const reportReasons = {
  cruel: 'It is cruel or harassing',
  upsetting: 'It is graphic, sexual or shows abuse',
  private: 'It shares someone’s private details',
  copied: 'It is mine, and used without permission',
  spam: 'It is spam or a scam',
  other: 'Something else',
};

export const maxReportLength = 1000;

export interface TypedReport {
  reason: string;
  words: string;
}

/** Without a field, it is about the form as a whole. */
export interface ReportProblem {
  message: string;
  field?: keyof TypedReport;
  typed?: TypedReport;
}

export function checkReport({ reason, words }: TypedReport): ReportProblem | null {
  if (!Object.hasOwn(reportReasons, reason)) return { field: 'reason', message: 'Please choose a reason.' };
  const message = lengthError(cleanText(words), maxReportLength, (count) =>
    plural(count, { other: 'Your note can be up to # characters.' }),
  );
  return message ? { field: 'words', message } : null;
}

/** `path` is the report page's, whose query names what is reported. */
export function keptReportName(path: string): string {
  return `report.${path}`;
}

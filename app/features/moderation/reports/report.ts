import { plural, t } from '@lingui/core/macro';
import { cleanText } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';

/** The console is always in English, and so are these when it shows them. */
export function reportReasons(): Record<string, string> {
  return {
    cruel: t`It is cruel or harassing`,
    upsetting: t`It is graphic, sexual or shows abuse`,
    private: t`It shares someone’s private details`,
    copied: t`It is mine, and used without permission`,
    spam: t`It is spam or a scam`,
    other: t`Something else`,
  };
}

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
  if (!Object.hasOwn(reportReasons(), reason))
    return { field: 'reason', message: t`Please choose a reason.` };
  const message = lengthError(cleanText(words), maxReportLength, (count) =>
    plural(count, { other: 'Your note can be up to # characters.' }),
  );
  return message ? { field: 'words', message } : null;
}

/** `path` is the report page's, whose query names what is reported. */
export function keptReportName(path: string): string {
  return `report.${path}`;
}

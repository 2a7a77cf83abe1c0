import type { z } from 'zod';

const MAX_ISSUES = 3;
const MAX_LENGTH = 300;

/** Why a value does not fit its schema, short enough for one line. */
export function explainIssues({ issues }: z.ZodError): string {
  const sentences = issues.slice(0, MAX_ISSUES).map(({ path, message }) => {
    const sentence = path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message;
    return sentence.length > MAX_LENGTH ? `${sentence.slice(0, MAX_LENGTH)}…` : sentence;
  });
  return `${sentences.join('; ').replace(/\.$/, '')}.`;
}

import { RollbookError, type Document } from 'rollbook/client';
import { useEffect, useEffectEvent, useState } from 'react';
import { useShell } from './shell';

/** How often a screen asks for a list again. */
export const REFRESH_MS = 3000;

interface Freshness {
  /** Asks again when this changes. */
  readonly version?: unknown;
  /** Asks again this long after each answer. */
  readonly everyMs?: number;
}

/** The latest answer, or null before the first. */
export function useQuery<Result, Variables extends object>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  { version, everyMs }: Freshness = {},
): Result | null {
  const { client, report } = useShell();
  const [answer, setAnswer] = useState<Result | null>(null);
  const request = useEffectEvent((signal: AbortSignal) => client.request(document, variables, { signal }));
  const question = JSON.stringify(variables);

  useEffect(() => {
    const controller = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    async function ask() {
      let again = everyMs;
      try {
        setAnswer(await request(controller.signal));
      } catch (error) {
        if (controller.signal.aborted) return;
        report(error);
        if (error instanceof RollbookError && error.transient) again = 0;
      }
      if (again !== undefined && !controller.signal.aborted) timer = setTimeout(() => void ask(), again).unref();
    }
    void ask();
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [question, version, everyMs, report]);
  return answer;
}

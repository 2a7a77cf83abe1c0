import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readSettings } from '@rollbook/server';
import { z } from 'zod';
import { withServer } from '../stage';
import { probe, type Probed } from './probe';

export interface ProbedNode {
  readonly url: string;
  probe(): Promise<Probed>;
}

/** True in the process that `withProbedNode` starts, which must call `serveProbes`. */
export const isProbedNode = process.send !== undefined;

/** A node that runs this same program, since only its own process can collect its heap and ask its embedded database. */
export async function withProbedNode<Result>(
  env: Record<string, string>,
  work: (node: ProbedNode) => Promise<Result>,
): Promise<Result> {
  const child = fork(z.string().parse(process.argv[1]), { env, serialization: 'advanced' });
  const ended = once(child, 'exit');
  const answer = <Answer>() =>
    new Promise<Answer>((resolve, reject) => {
      child.once('message', resolve);
      void ended.then(() => reject(new Error('The node has stopped.')));
    });
  try {
    return await work({ url: await answer<string>(), probe: () => (child.send('probe'), answer<Probed>()) });
  } finally {
    if (child.connected) child.disconnect();
    await ended;
  }
}

export function serveProbes(): Promise<unknown> {
  return withServer(
    '',
    ({ url, store }) => {
      process.on('message', () => void probe(store).then((probed) => process.send?.(probed)));
      process.send?.(url);
      return once(process, 'disconnect');
    },
    { settings: readSettings(process.env) },
  );
}

import { ErrorLog } from './error-log';

it('reports each distinct error once with its count, however frequent another is', () => {
  const logged = (level, msg, err?) => JSON.stringify({ level, time: new Date(), msg, err });
  const printed = ['Error: write EPIPE', '    at write (net.js:1)', '    at send (ws.js:2)'];
  const log = new ErrorLog();
  for (const line of [
    logged('warn', 'The heartbeat failed'),
    ...Array(40).fill(printed).flat(),
    logged('error', 'A timer failed', { message: 'no seat', stack: 'Error: no seat\n    at tick (timer.js:3)' }),
    '',
    logged('info', 'Ready'),
  ]) {
    log.read(line);
  }

  expect(log.distinct()).toEqual([
    `40 x ${printed.join('\n')}`,
    '1 x A timer failed: no seat\n    at tick (timer.js:3)',
  ]);
});

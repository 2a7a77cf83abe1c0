import type { LoggerService } from '@nestjs/common';
import { explainError, verdictOn } from '@rollbook/api';
import { codeOf, messageOf, type EventStore } from '@rollbook/event-store';
import { withSourceLines } from '@rollbook/folders';
import { pino, type DestinationStream, type Logger } from 'pino';
import type { Settings } from './settings';

/** One JSON object a line, on stderr. */
export function createLogger(level: Settings['logLevel'], destination: DestinationStream = process.stderr): Logger {
  return pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // A database error also carries the row that failed, which may hold a secret.
      serializers: {
        err: (error: unknown) => ({
          message: messageOf(error),
          code: codeOf(error),
          stack: error instanceof Error ? withSourceLines(error.stack ?? '') : undefined,
        }),
      },
    },
    destination,
  );
}

/** Nest's own account of starting up is for debugging only. */
export function nestLogger(logger: Logger): LoggerService {
  return {
    log: (message: unknown) => logger.debug(messageOf(message)),
    warn: (message: unknown) => logger.warn(messageOf(message)),
    // Each error that Nest sees also reaches the transport, which knows whether it is the server's fault.
    error: (message: unknown) => logger.debug(messageOf(message)),
  };
}

/** At the debug level, a line for each command, with the request id that its events carry. */
export function logCommands({ activity, logger }: EventStore): void {
  if (!logger.isLevelEnabled('debug')) return;
  activity.on('command', (outcome) => {
    const { sender, versions, error, ms } = outcome;
    const told = error === undefined ? null : explainError(error);
    const { requestId, account } = sender;
    logger.debug(
      { requestId, account, versions, ms: Math.round(ms), reason: told?.reason ?? told?.code },
      `Command ${verdictOn(outcome)}`,
    );
  });
}

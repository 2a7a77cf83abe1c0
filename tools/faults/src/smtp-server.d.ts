declare module 'smtp-server' {
  import type { Server } from 'node:net';
  import type { Readable } from 'node:stream';

  export class SMTPServer {
    constructor(options: {
      authOptional: boolean;
      disabledCommands: string[];
      disableReverseLookup: boolean;
      onData(mail: Readable, session: unknown, done: (error?: unknown) => void): void;
    });
    readonly server: Server;
    on(event: 'error', listener: () => void): this;
  }
}

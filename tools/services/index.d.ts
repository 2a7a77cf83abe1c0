export interface Service {
  readonly url: string;
  start(): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<void>;
  /** Pauses all its processes, so that it keeps its connections and answers nothing. */
  freeze(): Promise<void>;
  thaw(): void;
  /** Stops it, and deletes its folder. */
  remove(): Promise<void>;
}

export function findChromium(): string | undefined;
export function memoryFolder(): string;
export function findPostgresProgram(name: string): string | undefined;
export function freePort(): Promise<number>;
export function startPostgres(options?: { durable?: boolean }): Promise<Service | null>;
export function startRedis(): Promise<Service | null>;

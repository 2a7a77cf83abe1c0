/** The server's time, in milliseconds since 1970. Tests pass a clock that they can put forward. */
export class Clock {
  now(): number {
    return Date.now();
  }
}
